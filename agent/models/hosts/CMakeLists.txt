rolecall_library(hosts rolecall_messages rolecall_http rolecall_documents OpenSSL::Crypto PkgConfig::re2)
