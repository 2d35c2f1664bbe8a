#include "documents/plain_text.hpp"
#include "tools/calls.hpp"

namespace rolecall::tools {

// The file was parsed before any reader was chosen, as the choice depends on the text. So there is no path to give.
Task<ToolResult> parse_document(const json::value& /*input*/, Casefile& casefile) {
    ToolResult result{.text = numbered_text(casefile.cv.document())};
    co_return result;
}

}  // namespace rolecall::tools
