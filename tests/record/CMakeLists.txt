rolecall_test(record rolecall_checks)
