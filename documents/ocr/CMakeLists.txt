pkg_check_modules(ocr_libraries REQUIRED IMPORTED_TARGET tesseract lept libexif libheif)
rolecall_library(ocr rolecall_pdf rolecall_markup PkgConfig::ocr_libraries)
rolecall_embed(rolecall_ocr ocr_data documents/ocr/data)
