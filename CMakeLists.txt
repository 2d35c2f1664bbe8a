cmake_minimum_required(VERSION 3.25)
project(rolecall VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Turns CVs into checked, normalised, role-level work history")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(ROLECALL_TESTS "Add the test programs" OFF)
option(ROLECALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

option(ROLECALL_FUZZ "Link the targets of tests/fuzz/ with libFuzzer, which needs clang" OFF)

include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json)
find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)

# Lowest first: a folder includes only those before it.
foreach(folder base lexicon prompts documents refdata record traces store search reader tools agent pipeline mcp
               web cli)
    add_subdirectory(${folder})
endforeach()
include(cmake/Packaging.cmake)

if(ROLECALL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(ROLECALL_TESTS OR ROLECALL_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
