// What passes between a reader and its tools.
#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

struct ToolCall {
    std::string id;
    std::string name;
    json::value input;
};

struct ToolResult {
    std::string call_id;
    std::string text;
    bool is_error = false;
};

}  // namespace rolecall
