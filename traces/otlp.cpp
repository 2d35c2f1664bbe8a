#include "traces/otlp.hpp"

#include <fmt/core.h>

#include <map>

#include "base/hash.hpp"
#include "base/version.hpp"

namespace rolecall {
namespace {

using Event = json::value;

enum class SpanKind { internal = 1, client = 3 };

json::value any_value(const json::value& value) {
    if (const auto* elements = value.if_array()) {
        json::array values;
        for (const auto& element : *elements) {
            values.push_back(any_value(element));
        }
        return json::object{{"arrayValue", json::object{{"values", values}}}};
    }
    if (value.is_int64()) {
        return json::object{{"intValue", std::to_string(value.get_int64())}};
    }
    return json::object{{value.is_number() ? "doubleValue" : "stringValue", value}};
}

json::array attribute_list(const json::object& attributes) {
    json::array list;
    for (const auto& attribute : attributes) {
        if (!attribute.value().is_null() && attribute.value() != "") {
            list.push_back({{"key", attribute.key()}, {"value", any_value(attribute.value())}});
        }
    }
    return list;
}

struct Span {
    std::string name;
    SpanKind kind = SpanKind::internal;
    std::int64_t start_ms = 0;
    std::int64_t end_ms = 0;
    json::object attributes{};
    std::string error{};
};

void add_usage(const Event& response, json::object& attributes) {
    // A batch result wraps its message.
    const json::value& wrapped = json_at(response, "/body/message");
    const json::value& message = wrapped.is_object() ? wrapped : json_at(response, "/body");
    if (!json_at(message, "/usage").is_object()) {
        return;
    }
    const auto count = [&](std::string_view name) {
        return std::clamp<std::int64_t>(integer_at(message, fmt::format("/usage/{}", name)), 0, INT32_MAX);
    };
    attributes["gen_ai.response.id"] = string_at(message, "/id");
    attributes["gen_ai.response.model"] = string_at(message, "/model");
    attributes["gen_ai.response.finish_reasons"] = json::array{string_at(message, "/stop_reason")};
    // The convention counts cached tokens as input; the API does not.
    attributes["gen_ai.usage.input_tokens"] =
        count("input_tokens") + count("cache_read_input_tokens") + count("cache_creation_input_tokens");
    attributes["gen_ai.usage.cache_read.input_tokens"] = count("cache_read_input_tokens");
    attributes["gen_ai.usage.cache_creation.input_tokens"] = count("cache_creation_input_tokens");
    attributes["gen_ai.usage.output_tokens"] = count("output_tokens");
}

Span chat_span(const Event& request) {
    const std::string model = string_at(request, "/model");
    const std::string host = string_at(request, "/host");
    const auto colon = host.ends_with(']') ? std::string::npos : host.rfind(':');
    return {.name = "chat " + model,
            .kind = SpanKind::client,
            .start_ms = integer_at(request, "/ms"),
            .end_ms = integer_at(request, "/ms"),
            .attributes = {{"gen_ai.operation.name", "chat"},
                           {"gen_ai.provider.name", "anthropic"},
                           {"gen_ai.request.model", model},
                           {"gen_ai.request.max_tokens", json_at(request, "/body/max_tokens")},
                           {"server.address", host.substr(0, colon)},
                           {"server.port",
                            colon == std::string::npos ? 443 : parse_json(host.substr(colon + 1)).value_or(nullptr)}},
            .error = "no_response"};
}

/// An entry of a batch has no status: it has the provider's own code, or has expired or been cancelled.
std::string error_type_of(const Event& response) {
    if (const auto status = integer_at(response, "/status"); status != 0) {
        return std::to_string(status);
    }
    const std::string code = string_at(response, "/body/error/error/type");
    return code.empty() ? string_at(response, "/body/type") : code;
}

void close_chat(Span& span, const Event& response) {
    span.end_ms = integer_at(response, "/ms");
    add_usage(response, span.attributes);
    span.error = span.attributes.contains("gen_ai.response.id") ? "" : error_type_of(response);
}

/// A model may put anything in the name of a tool that does not exist.
Span tool_span(const Event& call, const Event& result, bool with_content) {
    const bool is_error = json_at(result, "/is_error") == true;
    const bool is_known = !string_at(result, "/text").starts_with("There is no tool");
    const std::string name = is_known || with_content ? string_at(result, "/name") : "unknown";
    Span span{.name = "execute_tool " + name,
              .start_ms = integer_at(call, "/ms"),
              .end_ms = integer_at(result, "/ms"),
              .attributes = {{"gen_ai.operation.name", "execute_tool"},
                             {"gen_ai.tool.name", name},
                             {"gen_ai.tool.type", "function"},
                             {"gen_ai.tool.call.id", string_at(result, "/id")}},
              .error = is_error ? "tool_error" : ""};
    if (with_content) {
        span.attributes["gen_ai.tool.call.arguments"] = json_text(json_at(call, "/input"));
        span.attributes["gen_ai.tool.call.result"] = string_at(result, "/text");
    }
    return span;
}

Span agent_span(const TraceLog& log, bool with_content) {
    const json::value& record = log.record();
    const std::string status = record.is_null() ? "unfinished" : string_at(record, "/status");
    json::array flags;
    for (const auto& flag : array_at(record, "/flags")) {
        flags.emplace_back(string_at(flag, "/code"));
    }
    return {.name = "invoke_agent rolecall",
            .end_ms = integer_at(log.events.back(), "/ms"),
            .attributes = {{"gen_ai.operation.name", "invoke_agent"},
                           {"gen_ai.agent.name", "rolecall"},
                           {"gen_ai.conversation.id", log.id()},
                           {"rolecall.status", status},
                           {"rolecall.flags", flags},
                           {"rolecall.route", string_at(record, "/source/route")},
                           {"rolecall.reader", string_at(record, "/run/reader")},
                           {"rolecall.prompt_version", string_at(log.start(), "/prompt_version")},
                           {"rolecall.cost_usd", json_at(record, "/run/cost_usd")},
                           {"rolecall.path", with_content ? string_at(log.start(), "/path") : ""}},
            .error = status == "failed" || record.is_null() ? status : ""};
}

std::vector<Span> spans_of(const TraceLog& log, bool with_content) {
    std::vector<Span> spans{agent_span(log, with_content)};
    std::map<std::string, const Event*> calls;
    std::size_t chat = 0;
    for (const auto& event : log.events) {
        const std::string type = type_of(event);
        if (type == "request") {
            chat = spans.size();
            spans.push_back(chat_span(event));
        } else if (type == "response" && chat > 0) {
            close_chat(spans[chat], event);
        } else if (type == "tool_call") {
            calls[string_at(event, "/id")] = &event;
        } else if (type == "tool_result" && calls.contains(string_at(event, "/id"))) {
            spans.push_back(tool_span(*calls[string_at(event, "/id")], event, with_content));
        }
    }
    return spans;
}

}  // namespace

json::value to_otlp(const TraceLog& log, bool with_content) {
    // Derived from the trace's id, so that exporting twice gives the same spans.
    const auto span_id = [&](std::size_t index) {
        return sha256_hex(fmt::format("{}/{}", log.id(), index)).substr(0, 16);
    };
    const auto nanoseconds = [&](std::int64_t ms) {
        return fmt::format("{}000000", static_cast<std::uint64_t>(integer_at(log.start(), "/unix_ms")) + ms);
    };
    json::array spans;
    for (auto& span : spans_of(log, with_content)) {
        span.attributes["error.type"] = span.error;
        json::object out{{"traceId", log.id()},
                         {"spanId", span_id(spans.size())},
                         {"name", span.name},
                         {"kind", static_cast<int>(span.kind)},
                         {"startTimeUnixNano", nanoseconds(span.start_ms)},
                         {"endTimeUnixNano", nanoseconds(span.end_ms)},
                         {"attributes", attribute_list(span.attributes)},
                         {"status", json::object{{"code", span.error.empty() ? 0 : 2}}}};
        if (!spans.empty()) {
            out["parentSpanId"] = span_id(0);
        }
        spans.push_back(std::move(out));
    }
    const json::object scope{{"scope", {{"name", "rolecall"}, {"version", program_version()}}}, {"spans", spans}};
    const json::object resource{{"attributes", attribute_list({{"service.name", "rolecall"}})}};
    return json::object{
        {"resourceSpans", json::array{json::object{{"resource", resource}, {"scopeSpans", json::array{scope}}}}}};
}

}  // namespace rolecall
