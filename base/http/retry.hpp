// Whether and when to ask again, by the rules of Anthropic's SDKs.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "base/http/message.hpp"

namespace rolecall::http {

using SystemTime = std::chrono::system_clock::time_point;

inline constexpr int max_retries = 2;

/// 408, 409, 429 and 5xx, unless `x-should-retry` says otherwise.
bool is_worth_retrying(const Response& response);

/// From `retry-after-ms`, else `retry-after`. Empty unless positive.
std::optional<std::chrono::milliseconds> requested_delay(const Response& response, SystemTime now);

/// Half a second, doubling up to eight, less up to a quarter by `chance` (0 to 1).
std::chrono::milliseconds backoff(int retries_so_far, double chance);

/// From 0 to 1.
double draw_chance();

/// A UTC time in a strptime format.
std::optional<SystemTime> parse_time(const std::string& text, const char* format = "%Y-%m-%dT%H:%M:%S");

}  // namespace rolecall::http
