rolecall_test(traces rolecall_traces)
