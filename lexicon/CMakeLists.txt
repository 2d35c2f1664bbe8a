add_executable(compile_lexicon compiler/main.cpp compiler/lists.cpp terms.cpp)
target_link_libraries(compile_lexicon PRIVATE rolecall_base)

file(GLOB lists CONFIGURE_DEPENDS languages/*.txt names/*.txt)
set(table ${CMAKE_CURRENT_BINARY_DIR}/lexicon.table)
add_custom_command(OUTPUT ${table} DEPENDS compile_lexicon ${lists} COMMAND compile_lexicon ${table} ${lists} VERBATIM)

rolecall_library(lexicon rolecall_base)
rolecall_embed_files(rolecall_lexicon compiled_lexicon ${CMAKE_CURRENT_BINARY_DIR} ${table})
# Objects of their own, so that a parser's worker does not link base's `fold`, and load ICU's larger half for it.
set_source_files_properties(table.cpp terms.cpp vocabulary.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
rolecall_embed(rolecall_lexicon frequency_files lexicon/frequencies)
