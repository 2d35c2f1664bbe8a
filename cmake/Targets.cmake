# How every target of the project is declared.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ 12 raises these falsely inside libstdc++'s optional and string, and Asio's coroutine frames.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-mismatched-new-delete)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
    # It takes each included .cpp for a header, whose types may not be private to it.
    add_compile_options(-Wno-subobject-linkage)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ON CACHE BOOL "Treat warnings as errors")
add_link_options(LINKER:--as-needed)
if(ROLECALL_SANITIZE)
    # Undefined behaviour traps, and `ASAN_OPTIONS=handle_sigill=1` prints where. With a message for each check, the
    # program has 100 MB of data and four million relocations, which each start of it pays for.
    add_compile_options(-fsanitize=address,undefined -fsanitize-undefined-trap-on-error)
    add_compile_definitions(ROLECALL_SANITIZE _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address -fuse-ld=gold)
endif()
if(ROLECALL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -Wno-deprecated-declarations)
endif()

# rolecall_precompile(TARGET): file by file, a third of the time would go to these few headers. The project's own are
# left out, so that a missing include of one still fails.
function(rolecall_precompile target)
    if(CMAKE_UNITY_BUILD)
        return()
    endif()
    target_compile_options(${target} PRIVATE -pthread -D_LARGEFILE64_SOURCE)  # Some libraries ask, and all must agree.
    if(target STREQUAL rolecall_base)
        target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory>
                                  <optional> <set> <string> <vector> <boost/json/value.hpp> <fmt/format.h>)
    else()
        target_precompile_headers(${target} REUSE_FROM rolecall_base)
    endif()
endfunction()

# rolecall_library(NAME dependency...): the .cpp files of this folder, as rolecall_NAME.
function(rolecall_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_library(rolecall_${name} STATIC ${sources})
    target_include_directories(rolecall_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(rolecall_${name} PUBLIC ${ARGN})
    rolecall_precompile(rolecall_${name})
endfunction()

# rolecall_embed(TARGET FUNCTION FOLDER): defines `EmbeddedFiles rolecall::FUNCTION()` (see base/embedded.hpp)
# over every file below FOLDER that is not code. FOLDER is relative to the project's root.
function(rolecall_embed target function folder)
    set(root ${PROJECT_SOURCE_DIR}/${folder})
    file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${root}/*)
    list(FILTER paths EXCLUDE REGEX "(\\.[ch]pp|/CMakeLists\\.txt)$")
    rolecall_embed_files(${target} ${function} ${root} ${paths})
endfunction()

# rolecall_embed_files(TARGET FUNCTION ROOT path...): the same for these files below ROOT, which the build may make.
function(rolecall_embed_files target function root)
    set(paths ${ARGN})
    set(blobs "")
    set(entries "")
    foreach(path IN LISTS paths)
        file(RELATIVE_PATH name ${root} ${path})
        string(MAKE_C_IDENTIFIER "rolecall_${function}_${name}" symbol)
        string(APPEND blobs "EMBED(${symbol}, \"${path}\")\n")
        string(APPEND entries "        EmbeddedFile{\"${name}\", {${symbol}, ${symbol}_end}},\n")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
    # Within a unity file it would lose these dependencies, and edited data would not be built in.
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${source})
endfunction()

# rolecall_test(NAME dependency...): the .cpp files of this folder, as the Catch2 program test_NAME.
function(rolecall_test name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE rolecall_test_support ${ARGN})
    # Tests need not be fast, and compile in half the time.
    target_compile_options(test_${name} PRIVATE -O0)
    rolecall_precompile(test_${name})
    add_test(NAME ${name} COMMAND test_${name})
endfunction()
