rolecall_test(store rolecall_store SQLite::SQLite3)
