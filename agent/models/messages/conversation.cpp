#include "agent/models/messages/conversation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "agent/models/messages/message.hpp"
#include "base/hash.hpp"

namespace rolecall::claude {
namespace {

/// The SDKs' own limit for a reply that is not streamed, and so must come within ten minutes.
constexpr int max_unstreamed_tokens = 21'333;
/// The speed that this limit reckons with.
constexpr auto longest_token_time = std::chrono::milliseconds(std::chrono::minutes(10)) / max_unstreamed_tokens;

/// A batch has no time limit to keep.
int token_ceiling(const Model& model, Delivery delivery) {
    return delivery == Delivery::batch ? model.max_tokens : std::min(model.max_tokens, max_unstreamed_tokens);
}

/// As advised: twice the expected reply, which is a token for each two bytes of the CV above a floor for thinking; and
/// 64K at the highest efforts.
int room_for_reply(const RequestSettings& settings, std::size_t cv_bytes) {
    constexpr std::size_t step = 1024;
    const bool thinks_long = (settings.effort == "xhigh" || settings.effort == "max") &&
                             std::ranges::count(settings.model.efforts, settings.effort) > 0;
    const std::size_t floor = settings.is_brief ? 4 : 8;
    const std::size_t room = step * std::max<std::size_t>(floor + cv_bytes / step, thinks_long ? 64 : 0);
    return static_cast<int>(std::min<std::size_t>(room, token_ceiling(settings.model, settings.delivery)));
}

json::object text_block(std::string_view text) {
    return {{"type", "text"}, {"text", text}};
}

json::object message_of(std::string_view role, json::array content) {
    return {{"role", role}, {"content", std::move(content)}};
}

json::array only(json::object block) {
    json::array blocks;
    blocks.emplace_back(std::move(block));
    return blocks;
}

json::array tools_of(const RequestSettings& settings) {
    json::array tools;
    for (const auto& definition : settings.tools) {
        json::object tool{{"name", definition.name},
                          {"description", definition.description},
                          {"input_schema", definition.input_schema}};
        if (accepts(settings.model, Feature::strict_tools)) {
            tool["strict"] = true;
        }
        tools.emplace_back(std::move(tool));
    }
    return tools;
}

/// No sampling parameter and no forced tool: current models answer both with a 400.
json::object settings_of(const RequestSettings& settings) {
    const Model& model = settings.model;
    json::object fields{{"model", model.id_at_host}, {"tools", tools_of(settings)}};
    json::object system = text_block(settings.system);
    if (accepts(model, Feature::cache_control) && settings.delivery == Delivery::direct) {
        system["cache_control"] = json::object{{"type", "ephemeral"}};
        // At the top, the mark follows the end of the conversation, and no message is ever edited to move it.
        if (!settings.is_brief) {
            fields["cache_control"] = json::object{{"type", "ephemeral"}};
        }
    } else if (accepts(model, Feature::cache_control)) {
        // Batches lie too far apart for five minutes, and an hour's write pays only for what all CVs share.
        system["cache_control"] = json::object{{"type", "ephemeral"}, {"ttl", "1h"}};
    }
    fields["system"] = only(std::move(system));
    if (accepts(model, Feature::adaptive_thinking)) {
        fields["thinking"] = json::object{{"type", "adaptive"}, {"display", "summarized"}};
    }
    if (std::ranges::find(model.efforts, settings.effort) != model.efforts.end()) {
        fields["output_config"] = json::object{{"effort", settings.effort}};
    }
    return fields;
}

json::object result_block(const ToolResult& result, std::span<const PageImage> images) {
    json::object block{{"type", "tool_result"}, {"tool_use_id", result.call_id}};
    if (result.is_error) {
        block["is_error"] = true;
        block["content"] = result.text.empty() ? "The call failed." : result.text;
    } else if (!images.empty()) {
        json::array content = only(text_block(result.text));
        for (const auto& image : images) {
            json::object source{{"type", "base64"}, {"media_type", "image/jpeg"}, {"data", to_base64(image.jpeg)}};
            content.emplace_back(text_block(fmt::format("Page {}:", image.page)));
            content.emplace_back(json::object{{"type", "image"}, {"source", std::move(source)}});
        }
        block["content"] = std::move(content);
    } else if (!result.text.empty()) {
        block["content"] = result.text;
    }
    return block;
}

/// Calls `visit` with each tool result that has images.
template <class Visit>
void for_each_illustrated(json::value& message, Visit visit) {
    for (auto& block : message.at("content").as_array()) {
        if (string_at(block, "/type") == "tool_result" && json_at(block, "/content").is_array()) {
            visit(block.at("content"));
        }
    }
}

/// Gives the number of images that it replaced.
int replace_images_by_hashes(json::value& message) {
    int images = 0;
    for_each_illustrated(message, [&](json::value& content) {
        for (auto& part : content.as_array()) {
            if (const std::string data = string_at(part, "/source/data"); !data.empty()) {
                part.at("source").at("data") = json::object{{"sha256", sha256_hex(data)}, {"length", data.size()}};
                ++images;
            }
        }
    });
    return images;
}

}  // namespace

Conversation::Conversation(const RequestSettings& settings, std::size_t cv_bytes)
    : model_(&settings.model),
      delivery_(settings.delivery),
      settings_(settings_of(settings)),
      messages_(only(message_of("user", only(text_block(settings.opening))))),
      max_tokens_(room_for_reply(settings, cv_bytes)) {}

void Conversation::add(const Observation& observation, std::span<const PageImage> images, std::string_view images_for) {
    json::array content;
    for (const auto& result : observation.results) {
        content.emplace_back(result_block(result, result.call_id == images_for ? images : images.first(0)));
    }
    if (!observation.remark.empty()) {
        content.emplace_back(text_block(observation.remark));
    }
    // After a paused turn: current models refuse a conversation that ends with their own words.
    if (content.empty() && string_at(messages_.back(), "/role") == "assistant") {
        content.emplace_back(text_block("Continue."));
    }
    if (!content.empty()) {
        messages_.emplace_back(message_of("user", std::move(content)));
    }
}

bool Conversation::withdraw_images() {
    bool had_some = false;
    for_each_illustrated(messages_.back(), [&](json::value& content) {
        content = string_at(content, "/0/text");
        had_some = true;
    });
    traced_ -= had_some ? 1 : 0;
    return had_some;
}

bool Conversation::is_strict() const {
    return json_at(settings_.at("tools"), "/0/strict") == true;
}

bool Conversation::relax_schemas() {
    if (!is_strict() || messages_.size() > 1) {
        return false;
    }
    for (auto& tool : settings_.at("tools").as_array()) {
        tool.as_object().erase("strict");
    }
    are_settings_traced_ = false;
    return true;
}

Request Conversation::next_request() {
    json::object news = std::exchange(are_settings_traced_, true) ? json::object() : settings_;
    news["max_tokens"] = max_tokens_;
    json::array fresh(messages_.begin() + traced_, messages_.end());
    for (auto& message : fresh) {
        replace_images_by_hashes(message);
    }
    news["messages_before"] = std::exchange(traced_, messages_.size());
    news["messages"] = std::move(fresh);

    json::object body = settings_;
    body["max_tokens"] = max_tokens_;
    body["messages"] = messages_;
    const bool is_opening = messages_.size() == 1;
    return {.body = json_text(std::move(body)),
            .news = std::move(news),
            .most = most_after(0, 0),
            .time_allowed = (is_opening ? 0 : max_tokens_) * longest_token_time,
            .number = ++requests_,
            .is_opening = is_opening,
            .is_strict = is_strict()};
}

Reply Conversation::take_reply(const json::value& message) {
    ParsedMessage parsed = read_message(message);
    if (parsed.was_cut_off && max_tokens_ == token_ceiling(*model_, delivery_)) {
        parsed.reply.stop = Stop::context_full;
        parsed.reply.text = fmt::format("The reply did not fit in {} tokens.", max_tokens_);
    } else if (parsed.was_cut_off) {
        max_tokens_ = std::min(2 * max_tokens_, token_ceiling(*model_, delivery_));
    }
    if (!parsed.echo.empty()) {
        hidden_tokens_ += parsed.reply.usage.output_tokens;
        messages_.emplace_back(message_of("assistant", std::move(parsed.echo)));
    }
    return std::move(parsed.reply);
}

Cost Conversation::most_after(std::size_t bytes, int images) const {
    constexpr std::int64_t tool_preamble_tokens = 1000;
    bytes += json_text(settings_).size();
    for (json::value message : messages_) {
        images += replace_images_by_hashes(message);
        bytes += json_text(message).size();
    }
    // No token is shorter than a byte, and none dearer than one written to the cache.
    const std::int64_t prompt = static_cast<std::int64_t>(bytes) + std::int64_t{images} * model_->image_tokens +
                                hidden_tokens_ + tool_preamble_tokens;
    Tokens tokens{.output = max_tokens_, .kept_in_us = true};
    (delivery_ == Delivery::batch ? tokens.cache_write_1h : tokens.cache_write_5m) = prompt;
    return cost_of(*model_, tokens, delivery_);
}

}  // namespace rolecall::claude
