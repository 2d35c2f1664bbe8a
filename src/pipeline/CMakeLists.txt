pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

rolecall_library(pipeline rolecall_agent rolecall_builtin rolecall_store PkgConfig::tomlplusplus PkgConfig::libzip)
if(TARGET rolecall_claude)
    target_link_libraries(rolecall_pipeline PUBLIC rolecall_claude)
endif()
