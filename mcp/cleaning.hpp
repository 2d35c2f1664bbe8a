// Untrusted text on its way to a model, which would read what the person beside it cannot see.
#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"

namespace rolecall::mcp {

/// Invalid bytes, control characters, and characters that hide or reorder text become U+FFFD.
std::string cleaned_text(std::string_view text);

/// The same for every string within a value.
void clean_strings(json::value& value);

}  // namespace rolecall::mcp
