# Each stage includes only those before it.
foreach(stage spans entries doubts)
    add_subdirectory(${stage})
endforeach()
rolecall_library(builtin rolecall_doubts PkgConfig::re2)
