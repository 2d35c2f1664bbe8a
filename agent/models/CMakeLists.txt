rolecall_library(claude rolecall_http rolecall_traces rolecall_store rolecall_outline PkgConfig::re2)
rolecall_embed(rolecall_claude model_files agent/models/data)
