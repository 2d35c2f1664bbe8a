rolecall_library(mcp rolecall_linking rolecall_search rolecall_tools PkgConfig::re2)
rolecall_embed(rolecall_mcp mcp_definitions mcp/definitions)
