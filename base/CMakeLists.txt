rolecall_library(base fmt::fmt Boost::json PkgConfig::icu OpenSSL::Crypto Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS ROLECALL_VERSION="${PROJECT_VERSION}")
# Objects of their own, so that a parser's worker that needs none of them loads neither OpenSSL nor ICU's larger half.
set_source_files_properties(hash.cpp text_decoding.cpp text_folding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(sql)
add_subdirectory(http)
