rolecall_library(agent rolecall_tools)
add_subdirectory(builtin)
add_subdirectory(claude)
