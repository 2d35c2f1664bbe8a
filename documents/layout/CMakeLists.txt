rolecall_library(layout rolecall_base)
rolecall_embed(rolecall_layout layout_data lexicon/layout)
