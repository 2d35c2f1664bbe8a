find_package(Boost 1.81 REQUIRED COMPONENTS url)

rolecall_library(http rolecall_base OpenSSL::SSL PkgConfig::re2)
target_link_libraries(rolecall_http PRIVATE Boost::url)
