find_package(CLI11 REQUIRED)

# CLI11 runs once, and takes three times as long to compile when optimised. It is linked last, or its unoptimised
# copies of the standard library's templates would serve the whole program.
add_library(rolecall_command_line STATIC command_line.cpp)
target_link_libraries(rolecall_command_line PRIVATE CLI11::CLI11 rolecall_base)
target_compile_options(rolecall_command_line PRIVATE -O0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/command_line.cpp$")
add_executable(rolecall ${sources})
target_link_libraries(rolecall PRIVATE rolecall_web rolecall_jobs rolecall_evaluation rolecall_exports rolecall_postgres
                      rolecall_batch rolecall_pipeline rolecall_agent rolecall_builtin rolecall_store rolecall_tools
                      rolecall_mcp rolecall_command_line)
# A fifth less CPU for whatever loads many records. The sanitizers bring an allocator of their own.
if(NOT ROLECALL_SANITIZE)
    find_package(mimalloc REQUIRED)
    target_link_libraries(rolecall PRIVATE mimalloc)
endif()
rolecall_precompile(rolecall)
add_dependencies(rolecall rolecall_workers)
install(TARGETS rolecall)
