rolecall_test(web rolecall_pipeline)
