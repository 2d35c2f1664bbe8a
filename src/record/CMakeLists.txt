rolecall_library(record rolecall_base PkgConfig::re2)
