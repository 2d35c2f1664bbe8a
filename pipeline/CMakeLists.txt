pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)

rolecall_library(pipeline rolecall_agent rolecall_builtin rolecall_claude rolecall_store PkgConfig::tomlplusplus)
add_subdirectory(linking)
add_subdirectory(review)
add_subdirectory(batch)
add_subdirectory(evaluation)
add_subdirectory(jobs)
