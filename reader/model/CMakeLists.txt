rolecall_library(reader_model rolecall_base)
rolecall_embed(rolecall_reader_model fitted_files reader/model/fitted)
# Its loops are half of a reading's time, and the release's level does not vectorise them.
target_compile_options(rolecall_reader_model PRIVATE $<$<CONFIG:Release>:-O3>)
