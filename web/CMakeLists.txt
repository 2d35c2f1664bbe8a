find_package(Boost 1.81 REQUIRED COMPONENTS url)

rolecall_library(web rolecall_batch rolecall_review rolecall_exports rolecall_search Boost::url)
rolecall_embed(rolecall_web web_pages web/pages)
