// A reply of the Messages API: what it says, what it used, and what becomes of it.
#pragma once

#include <optional>
#include <string_view>

#include "agent/models/messages/model.hpp"
#include "agent/reader.hpp"

namespace rolecall::claude {

/// Whether a 200's body is a whole message, and not a proxy's page or a part.
bool is_message(std::string_view body);

/// Empty where the server does not count.
std::optional<Tokens> tokens_of(const json::value& message);

Cost cost_of_message(const Model& model, const json::value& message, Delivery delivery);

struct ParsedMessage {
    Reply reply;               ///< Without its cost.
    json::array echo{};        ///< The content that goes back in every later request; empty to drop the reply.
    bool was_cut_off = false;  ///< By `max_tokens`.
};

ParsedMessage read_message(const json::value& message);

}  // namespace rolecall::claude
