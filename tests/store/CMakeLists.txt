rolecall_test(store rolecall_store)
