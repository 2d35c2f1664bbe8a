pkg_check_modules(mail_libraries REQUIRED IMPORTED_TARGET gmime-3.0 libgsf-1 libarchive lept)
rolecall_library(mail rolecall_documents PkgConfig::mail_libraries)
