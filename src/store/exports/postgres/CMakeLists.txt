pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

rolecall_library(postgres rolecall_exports PkgConfig::libpq)
rolecall_embed(rolecall_postgres postgres_migrations data/postgres)
