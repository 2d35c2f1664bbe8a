#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace rolecall {

std::string sha256_hex(std::string_view bytes);

/// Twice as many hex digits as bytes, fit for secrets.
std::string random_hex(std::size_t bytes);

std::string to_base64(std::string_view bytes);

}  // namespace rolecall
