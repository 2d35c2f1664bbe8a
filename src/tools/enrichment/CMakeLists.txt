rolecall_library(enrichment rolecall_record PkgConfig::re2)
