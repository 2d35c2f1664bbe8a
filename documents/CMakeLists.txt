rolecall_library(documents rolecall_base)
foreach(folder layout worker markup pdf ocr programs)
    add_subdirectory(${folder})
endforeach()
