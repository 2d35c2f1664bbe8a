rolecall_test(claude rolecall_claude)
