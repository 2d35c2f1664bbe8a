rolecall_library(batch rolecall_pipeline rolecall_linking Threads::Threads)

# fingerprint(NAME pattern...): defines NAME_fingerprint() (see fingerprint.hpp) as a hash of the matching files.
function(fingerprint name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
    # These have no part in what a reading says.
    list(FILTER files EXCLUDE REGEX "^(pipeline/(batch|evaluation|review)|reader/corpus)/")
    list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_fingerprint.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${files} fingerprint.cmake VERBATIM
                       COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dsource=${source} "-Dfiles=${files}"
                               -P ${CMAKE_CURRENT_SOURCE_DIR}/fingerprint.cmake)
    target_sources(rolecall_batch PRIVATE ${source})
endfunction()

fingerprint(parser base/text* base/unicode.hpp documents/* lexicon/*)
fingerprint(program agent/* base/* documents/* lexicon/* pipeline/* prompts/* reader/* record/* refdata/* tools/*)
