find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rolecall ${sources})
target_link_libraries(rolecall PRIVATE CLI11::CLI11)
add_dependencies(rolecall rolecall_workers)
# It runs once, and takes three times as long to compile when optimised.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
foreach(room documents refdata store exports postgres pipeline batch web)
    if(TARGET rolecall_${room})
        target_link_libraries(rolecall PRIVATE rolecall_${room})
    endif()
endforeach()
