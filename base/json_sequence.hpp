// Several JSON values in one text, as JSON Lines has them and as `jq` prints them.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "base/json.hpp"

namespace rolecall {

/// Hands over each value in turn, and each element of one that is an array. Where the text stops being JSON, it gives
/// that line, from 1.
std::optional<int> for_each_json_value(std::string_view text, const std::function<void(json::value)>& take);

}  // namespace rolecall
