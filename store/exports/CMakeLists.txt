find_library(libcsv csv REQUIRED)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

add_subdirectory(postgres)
rolecall_library(exports rolecall_store rolecall_traces PkgConfig::icu PkgConfig::re2 PkgConfig::xlsxwriter ${libcsv})
