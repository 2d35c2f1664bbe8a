// The tools on offer, and what every call passes: the rate limit, its schema, cleaning and the access log.
#pragma once

#include <chrono>
#include <deque>
#include <string>
#include <string_view>

#include "mcp/calls.hpp"

namespace rolecall::mcp {

struct ToolOptions {
    bool with_records = false;
    int calls_per_minute = 600;
};

struct CallResult {
    std::string text;    ///< The data as JSON, or why there is none.
    json::value data{};  ///< Null where the call failed.
};

class ToolSet {
public:
    ToolSet(const Workspace& workspace, ToolOptions options);

    const json::array& definitions() const { return definitions_; }

    /// For the client's model.
    std::string instructions() const;

    /// `client` is the name that it gave itself. Throws ProtocolError for a tool that is not on offer.
    CallResult call(std::string_view name, const json::value& arguments, std::string_view client);

private:
    /// Throws Error for one too many.
    void count_call(std::chrono::steady_clock::time_point now);

    ToolOptions options_;
    Sources sources_;
    json::array definitions_;
    std::deque<std::chrono::steady_clock::time_point> recent_calls_;
};

}  // namespace rolecall::mcp
