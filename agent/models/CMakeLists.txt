rolecall_library(claude rolecall_hosts rolecall_traces rolecall_store rolecall_outline PkgConfig::re2)
add_subdirectory(hosts)
add_subdirectory(messages)
