#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rolecall::markup {

/// The bytes of the body of a saved email that has one part. Empty for any other file.
std::optional<std::string> email_body(std::string_view bytes);

/// Passes over white space, and stops at any other character that is not of the code.
std::string from_base64(std::string_view text);

}  // namespace rolecall::markup
