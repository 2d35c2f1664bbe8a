pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

rolecall_library(pipeline rolecall_agent rolecall_builtin rolecall_claude rolecall_store PkgConfig::tomlplusplus
                 PkgConfig::libzip)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/batch/CMakeLists.txt)
    add_subdirectory(batch)
endif()
