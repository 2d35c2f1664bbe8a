pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
rolecall_library(worker rolecall_documents PkgConfig::seccomp)
