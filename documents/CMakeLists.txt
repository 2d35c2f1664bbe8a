rolecall_library(documents rolecall_base PkgConfig::re2)
foreach(folder layout worker markup office mail pdf ocr programs)
    add_subdirectory(${folder})
endforeach()
