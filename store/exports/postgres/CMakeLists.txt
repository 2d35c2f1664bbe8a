pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

rolecall_library(postgres rolecall_exports rolecall_http PkgConfig::libpq)
rolecall_embed(rolecall_postgres postgres_migrations store/exports/postgres/migrations)
