find_package(valijson REQUIRED)

add_subdirectory(enrichment)
rolecall_library(tools rolecall_decision rolecall_documents rolecall_enrichment rolecall_prompts rolecall_refdata
                 rolecall_traces)
target_link_libraries(rolecall_tools PRIVATE valijson)
