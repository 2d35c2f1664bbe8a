rolecall_library(base fmt::fmt Boost::json PkgConfig::icu OpenSSL::Crypto Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS ROLECALL_VERSION="${PROJECT_VERSION}")
add_subdirectory(sql)
add_subdirectory(http)
