#include "agent/models/messages/message.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace rolecall::claude {
namespace {

/// Ten times any context window, so that no count from a broken server overflows a sum or makes it smaller.
std::int64_t count_at(const json::value& message, std::string_view pointer) {
    return std::clamp<std::int64_t>(integer_at(message, pointer), 0, 10'000'000);
}

Usage usage_of(const json::value& message) {
    const Tokens tokens = tokens_of(message).value_or(Tokens());
    return {.input_tokens = tokens.input,
            .cache_read_tokens = tokens.cache_read,
            .cache_write_tokens = tokens.cache_write_5m + tokens.cache_write_1h,
            .output_tokens = tokens.output};
}

void add_paragraph(std::string& text, const std::string& more) {
    text += text.empty() || more.empty() ? "" : "\n";
    text += more;
}

ParsedMessage read_blocks(const json::value& message) {
    ParsedMessage parsed{.reply = {.usage = usage_of(message)}};
    for (const auto& block : array_at(message, "/content")) {
        const std::string type = string_at(block, "/type");
        if (type == "text") {
            const std::string text = string_at(block, "/text");
            if (trim(text).empty()) {
                continue;  // The API writes empty text blocks, and refuses them.
            }
            add_paragraph(parsed.reply.text, text);
        } else if (type == "thinking") {
            add_paragraph(parsed.reply.thinking, string_at(block, "/thinking"));
        } else if (type == "tool_use") {
            parsed.reply.calls.push_back(
                {string_at(block, "/id"), string_at(block, "/name"), json_at(block, "/input")});
        }
        parsed.echo.push_back(block);
    }
    return parsed;
}

/// Whether the API will take the content back, and each call can be given a result of its own.
bool can_be_echoed(const ParsedMessage& parsed) {
    std::set<std::string_view> ids;
    const auto is_answerable = [&](const ToolCall& call) { return !call.id.empty() && ids.insert(call.id).second; };
    return !parsed.echo.empty() && !string_at(parsed.echo.back(), "/type").ends_with("thinking") &&
           std::ranges::all_of(parsed.reply.calls, is_answerable);
}

Stop stop_for(std::string_view reason, bool has_calls) {
    if (reason == "tool_use" || reason == "end_turn" || reason == "stop_sequence") {
        return Stop::complete;
    }
    if (reason == "pause_turn") {
        return has_calls ? Stop::complete : Stop::paused;  // A call cannot go back without its result.
    }
    if (reason == "refusal") {
        return Stop::refused;
    }
    // `max_tokens`, `schema_enforcement_failed`, and any reason that is new: none vouches for the calls.
    return reason == "model_context_window_exceeded" ? Stop::context_full : Stop::unusable;
}

std::string refusal_of(const json::value& message) {
    const std::string category = string_at(message, "/stop_details/category");
    return std::string(trim(fmt::format("The model refused{}. {}", category.empty() ? "" : " (" + category + ")",
                                        string_at(message, "/stop_details/explanation"))));
}

/// Those of other categories are billed even so.
bool is_free_refusal(const json::value& message) {
    const std::string category = string_at(message, "/stop_details/category");
    return string_at(message, "/stop_reason") == "refusal" && count_at(message, "/usage/output_tokens") == 0 &&
           (category.empty() || category == "cyber" || category == "cryptanalysis" || category == "general_harms");
}

}  // namespace

bool is_message(std::string_view body) {
    const auto message = parse_json(body);
    return message && json_at(*message, "/content").is_array();
}

std::optional<Tokens> tokens_of(const json::value& message) {
    if (!json_at(message, "/usage/input_tokens").is_number() || !json_at(message, "/usage/output_tokens").is_number()) {
        return std::nullopt;
    }
    const std::int64_t for_an_hour = count_at(message, "/usage/cache_creation/ephemeral_1h_input_tokens");
    return Tokens{.input = count_at(message, "/usage/input_tokens"),
                  .cache_read = count_at(message, "/usage/cache_read_input_tokens"),
                  .cache_write_5m = std::max(count_at(message, "/usage/cache_creation_input_tokens") - for_an_hour,
                                             count_at(message, "/usage/cache_creation/ephemeral_5m_input_tokens")),
                  .cache_write_1h = for_an_hour,
                  .output = count_at(message, "/usage/output_tokens"),
                  .kept_in_us = string_at(message, "/usage/inference_geo") == "us"};
}

Cost cost_of_message(const Model& model, const json::value& message, Delivery delivery) {
    auto tokens = is_free_refusal(message) ? Tokens() : tokens_of(message);
    // A batch marks its cache for an hour only, so that is the price of a write whose lifetime is not given.
    if (tokens && delivery == Delivery::batch && !json_at(message, "/usage/cache_creation").is_object()) {
        std::swap(tokens->cache_write_5m, tokens->cache_write_1h);
    }
    return tokens ? cost_of(model, *tokens, delivery) : std::nullopt;
}

ParsedMessage read_message(const json::value& message) {
    ParsedMessage parsed = read_blocks(message);
    Reply& reply = parsed.reply;
    const std::string reason = string_at(message, "/stop_reason");
    reply.stop = stop_for(reason, !reply.calls.empty());
    parsed.was_cut_off = reason == "max_tokens";
    if (reply.stop == Stop::refused) {
        reply.text = refusal_of(message);
    }
    const bool goes_on = reply.stop == Stop::complete || reply.stop == Stop::paused;
    if (!goes_on || !can_be_echoed(parsed)) {
        reply.stop = goes_on && !reply.calls.empty() ? Stop::unusable : reply.stop;
        reply.calls.clear();
        parsed.echo.clear();
    }
    return parsed;
}

}  // namespace rolecall::claude
