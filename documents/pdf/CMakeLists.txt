pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-cpp)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET libqpdf)
rolecall_library(pdf rolecall_documents rolecall_layout PkgConfig::poppler PkgConfig::qpdf)
target_compile_definitions(rolecall_pdf PRIVATE POINTERHOLDER_TRANSITION=4)
