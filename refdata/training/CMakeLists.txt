add_executable(fit_ranking fit_ranking.cpp)
target_link_libraries(fit_ranking PRIVATE rolecall_refdata)
target_compile_options(fit_ranking PRIVATE $<$<CONFIG:Release>:-O2>)
