// The stdio transport: one message to a line, answered one at a time and in order.
#pragma once

#include <functional>
#include <string_view>

#include "mcp/session.hpp"

namespace rolecall::mcp {

/// Returns once standard input has ended and all of it is answered. Throws Error where it cannot be read.
void serve_standard_input(Session& session, const std::function<void(std::string_view line)>& send);

}  // namespace rolecall::mcp
