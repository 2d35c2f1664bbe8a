rolecall_library(http rolecall_base OpenSSL::SSL PkgConfig::re2)
# Beast takes half as long again to compile when optimised, and the time of a request is spent elsewhere.
set_source_files_properties(client.cpp PROPERTIES COMPILE_OPTIONS -O0)
