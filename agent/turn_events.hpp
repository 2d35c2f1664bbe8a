// A turn of the loop as trace events, and back.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "agent/reader.hpp"
#include "traces/trace.hpp"

namespace rolecall {

void trace_reply(Trace& trace, int turn, const Reply& reply);
void trace_call(Trace& trace, int turn, const ToolCall& call);
void trace_result(Trace& trace, int turn, std::string_view tool, const ToolResult& result);
void trace_remark(Trace& trace, int turn, std::string_view remark);

/// The replies among these events, each with the calls that follow it.
std::vector<Reply> replies_in(std::span<const json::value> events);

}  // namespace rolecall
