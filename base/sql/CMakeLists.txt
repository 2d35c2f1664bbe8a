rolecall_library(sql rolecall_base SQLiteCpp SQLite::SQLite3)
