find_package(pugixml REQUIRED)
pkg_check_modules(markup_libraries REQUIRED IMPORTED_TARGET libzip gumbo md4c-html)
rolecall_library(markup rolecall_documents rolecall_layout pugixml::pugixml PkgConfig::markup_libraries)
