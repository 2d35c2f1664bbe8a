#include "agent/turn_events.hpp"

#include "record/record_json.hpp"

namespace rolecall {

void trace_reply(Trace& trace, int turn, const Reply& reply) {
    const Usage& usage = reply.usage;
    trace.add("reply", {{"turn", turn},
                        {"stop", name_of(reply.stop)},
                        {"thinking", reply.thinking},
                        {"text", reply.text},
                        {"input_tokens", usage.input_tokens},
                        {"cache_read_tokens", usage.cache_read_tokens},
                        {"cache_write_tokens", usage.cache_write_tokens},
                        {"output_tokens", usage.output_tokens},
                        {"cost_usd", cost_to_json(usage.cost)},
                        {"pages_seen", json::array(reply.pages_seen.begin(), reply.pages_seen.end())}});
}

void trace_call(Trace& trace, int turn, const ToolCall& call) {
    trace.add_with_next("tool_call", {{"turn", turn}, {"id", call.id}, {"name", call.name}, {"input", call.input}});
}

void trace_result(Trace& trace, int turn, std::string_view tool, const ToolResult& result) {
    trace.add(
        "tool_result",
        {{"turn", turn}, {"id", result.call_id}, {"name", tool}, {"is_error", result.is_error}, {"text", result.text}});
}

void trace_remark(Trace& trace, int turn, std::string_view remark) {
    trace.add("remark", {{"turn", turn}, {"text", remark}});
}

std::vector<Reply> replies_in(std::span<const json::value> events) {
    std::vector<Reply> replies;
    for (const auto& event : events) {
        const std::string type = string_at(event, "/type");
        if (type == "reply") {
            replies.push_back({.stop = enum_named<Stop>(string_at(event, "/stop")).value_or(Stop::rejected),
                               .text = string_at(event, "/text"),
                               .thinking = string_at(event, "/thinking"),
                               .usage = {integer_at(event, "/input_tokens"), integer_at(event, "/cache_read_tokens"),
                                         integer_at(event, "/cache_write_tokens"), integer_at(event, "/output_tokens"),
                                         cost_from_json(json_at(event, "/cost_usd"))}});
            for (const auto& page : array_at(event, "/pages_seen")) {
                replies.back().pages_seen.push_back(static_cast<int>(integer_at(page, "")));
            }
        } else if (type == "tool_call" && !replies.empty()) {
            replies.back().calls.push_back(
                {string_at(event, "/id"), string_at(event, "/name"), json_at(event, "/input")});
        }
    }
    return replies;
}

}  // namespace rolecall
