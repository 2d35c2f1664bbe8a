find_library(libcsv csv REQUIRED)

rolecall_library(refdata rolecall_sql rolecall_lexicon rolecall_documents ${libcsv})
rolecall_embed(rolecall_refdata reference_migrations refdata/migrations)
rolecall_embed(rolecall_refdata starter_files refdata/starter)
