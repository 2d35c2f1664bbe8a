# Only the trainer needs XGBoost, so the program builds without it.
pkg_check_modules(xgboost QUIET IMPORTED_TARGET xgboost)
if(xgboost_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(fit_reader ${sources})
    target_link_libraries(fit_reader PRIVATE rolecall_builtin rolecall_checks PkgConfig::xgboost PkgConfig::re2)
    target_compile_options(fit_reader PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
