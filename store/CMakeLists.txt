pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

rolecall_library(store rolecall_outline rolecall_documents rolecall_sql PkgConfig::libzip PkgConfig::re2)
rolecall_embed(rolecall_store store_migrations store/migrations)
add_subdirectory(exports)
