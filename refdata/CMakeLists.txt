find_library(libcsv csv REQUIRED)

rolecall_library(refdata rolecall_sql rolecall_lexicon rolecall_documents PkgConfig::re2 ${libcsv})
rolecall_embed(rolecall_refdata reference_migrations refdata/migrations)
rolecall_embed(rolecall_refdata starter_files refdata/starter)
rolecall_embed_files(rolecall_refdata workbook_scripts ${CMAKE_CURRENT_SOURCE_DIR}/workbook
                     ${CMAKE_CURRENT_SOURCE_DIR}/workbook/read_cells.py)
rolecall_embed(rolecall_refdata occupation_files refdata/occupations)
add_subdirectory(training)
