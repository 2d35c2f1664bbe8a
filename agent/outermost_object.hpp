#pragma once

#include <optional>
#include <string_view>

#include "base/json.hpp"

namespace rolecall {

/// The longest JSON object in a model's text, whatever fences, preamble or prose stand around it.
std::optional<json::value> outermost_object(std::string_view text);

}  // namespace rolecall
