rolecall_test(review rolecall_review)
