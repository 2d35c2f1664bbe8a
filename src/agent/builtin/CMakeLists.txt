rolecall_library(builtin rolecall_outline PkgConfig::re2)
