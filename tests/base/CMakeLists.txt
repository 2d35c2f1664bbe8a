rolecall_test(base rolecall_base)
