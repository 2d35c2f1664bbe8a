rolecall_library(search rolecall_exports rolecall_refdata PkgConfig::re2)
rolecall_embed(rolecall_search job_word_files search/words)
