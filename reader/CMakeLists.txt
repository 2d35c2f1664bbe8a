# Each folder includes only those before it.
foreach(folder model spans entries)
    add_subdirectory(${folder})
endforeach()
rolecall_library(builtin rolecall_entries PkgConfig::re2)
add_subdirectory(training)
