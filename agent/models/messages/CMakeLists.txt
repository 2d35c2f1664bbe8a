rolecall_library(messages rolecall_tools)
rolecall_embed(rolecall_messages model_files agent/models/data)
