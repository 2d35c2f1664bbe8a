find_package(Eigen3 3.4 REQUIRED NO_MODULE)
rolecall_library(reader_model rolecall_lexicon Eigen3::Eigen)
rolecall_embed(rolecall_reader_model fitted_files reader/model/fitted)
target_compile_options(rolecall_reader_model PRIVATE $<$<CONFIG:Release>:-O3>)

# Eigen chooses its instructions when it is compiled, so the tagger is compiled again, in another namespace, for
# processors with AVX2. There it is three times as fast.
add_library(rolecall_wide_tagger OBJECT tagger.cpp)
target_link_libraries(rolecall_wide_tagger PRIVATE rolecall_lexicon Eigen3::Eigen)
target_compile_definitions(rolecall_wide_tagger PRIVATE ROLECALL_WIDE Eigen=WideEigen)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    target_compile_options(rolecall_wide_tagger PRIVATE -mavx2 -mfma)
endif()
target_sources(rolecall_reader_model PRIVATE $<TARGET_OBJECTS:rolecall_wide_tagger>)
# Unoptimised or instrumented, Eigen is too slow for the tests. A debug build keeps its own checks of sizes.
set_source_files_properties(tagger.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-sanitize=all" SKIP_UNITY_BUILD_INCLUSION ON
                            SKIP_PRECOMPILE_HEADERS ON)
