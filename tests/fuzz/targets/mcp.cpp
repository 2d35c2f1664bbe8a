// An agent's JSON-RPC messages, one on each line.
#include <limits>

#include "fuzz/sample_workspace.hpp"
#include "fuzz/target.hpp"
#include "mcp/session.hpp"

namespace rolecall::fuzz {
namespace {

const Target mcp_target([](std::string_view bytes) {
    static mcp::ToolSet tools(sample_workspace().workspace, {true, std::numeric_limits<int>::max()});
    mcp::Session session(tools);
    for (const auto line : split(trim(bytes), '\n')) {
        const json::value message = json_in(line);
        const auto response = session.answer(message);
        const bool is_request = json_at(message, "/method").is_string() && !mcp::id_of(message).is_null();
        require(!is_request || (response && json_at(*response, "/id") == mcp::id_of(message)));
        if (response) {
            require(integer_at(*response, "/error/code") != static_cast<int>(mcp::ErrorCode::internal_error));
            require_sound(*response);
        }
    }
});

}  // namespace
}  // namespace rolecall::fuzz
