find_library(libcsv csv REQUIRED)

rolecall_library(refdata rolecall_base SQLiteCpp SQLite::SQLite3 ${libcsv})
rolecall_embed(rolecall_refdata matching_files data/matching)
rolecall_embed(rolecall_refdata starter_files data/starter)
