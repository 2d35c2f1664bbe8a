find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(rolecall_test_support STATIC ${support_sources})
target_include_directories(rolecall_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rolecall_test_support PUBLIC rolecall_base Catch2::Catch2 rapidcheck)
target_compile_options(rolecall_test_support PRIVATE -O0)

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
