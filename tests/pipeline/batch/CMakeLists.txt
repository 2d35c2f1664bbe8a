rolecall_test(batch rolecall_batch)
