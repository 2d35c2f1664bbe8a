// The protocol's methods, in both eras: a modern request names its version, and a legacy client agrees on one first.
#pragma once

#include <optional>
#include <string>

#include "mcp/rpc.hpp"
#include "mcp/tool_set.hpp"

namespace rolecall::mcp {

class Session {
public:
    explicit Session(ToolSet& tools) : tools_(&tools) {}

    /// Empty where none is due. Whatever is wrong with the message becomes an error response.
    std::optional<json::value> answer(const json::value& message);

private:
    struct Client {
        std::string version;
        std::string name;
    };

    std::optional<json::value> answer_batch(const json::array& messages);
    std::optional<json::value> answer_one(const json::value& message);
    json::object result_of(const Request& request);
    json::object modern_result(const Request& request);
    json::object initialize(const json::value& params);
    json::object tools_result(const Request& request, const Client& client);
    json::object call_tool(const json::value& params, const Client& client);

    ToolSet* tools_;
    std::optional<Client> legacy_client_;
};

}  // namespace rolecall::mcp
