rolecall_library(agent rolecall_tools)
add_subdirectory(models)
