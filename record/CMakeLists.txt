rolecall_library(record rolecall_refdata PkgConfig::re2)
add_subdirectory(outline)
add_subdirectory(checks)
add_subdirectory(decision)
