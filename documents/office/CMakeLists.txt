# LibreOfficeKit is headers alone. They load the LibreOffice that is installed, when the first file needs it.
find_path(LIBREOFFICEKIT_INCLUDE_DIR LibreOfficeKit/LibreOfficeKit.hxx REQUIRED)
rolecall_library(office rolecall_documents ${CMAKE_DL_LIBS})
target_include_directories(rolecall_office SYSTEM PRIVATE ${LIBREOFFICEKIT_INCLUDE_DIR})
