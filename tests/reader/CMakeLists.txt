rolecall_test(builtin rolecall_builtin rolecall_checks)
rolecall_embed(test_builtin reader_cases tests/reader/cases)
