rolecall_library(record rolecall_base PkgConfig::re2)
add_subdirectory(outline)
add_subdirectory(checks)
