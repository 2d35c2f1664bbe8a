// The tools' calls, one to a file. Each is given input that fits its schema in prompts/tools/.
#pragma once

#include "base/task.hpp"
#include "tools/context.hpp"
#include "tools/tool.hpp"

namespace rolecall::tools {

Task<ToolResult> parse_document(const json::value& input, ToolContext& context);
Task<ToolResult> lookup_organisation(const json::value& input, ToolContext& context);
Task<ToolResult> lookup_title(const json::value& input, ToolContext& context);
Task<ToolResult> fetch_enrichment(const json::value& input, ToolContext& context);
Task<ToolResult> submit_record(const json::value& input, ToolContext& context);

}  // namespace rolecall::tools
