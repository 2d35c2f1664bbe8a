rolecall_library(http rolecall_base OpenSSL::SSL PkgConfig::re2)
