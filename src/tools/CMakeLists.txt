if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/enrichment/CMakeLists.txt)
    add_subdirectory(enrichment)
endif()
