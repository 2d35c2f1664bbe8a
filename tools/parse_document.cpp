#include "documents/plain_text.hpp"
#include "record/checks/coverage.hpp"
#include "tools/calls.hpp"

namespace rolecall::tools {

// The file was parsed before any reader was chosen, as the choice depends on the text. So there is no path to give.
Task<ToolResult> parse_document(const json::value& /*input*/, ToolContext& context) {
    ToolResult result{.text = context.question
                                  ? context.question->excerpt
                                  : numbered_text(context.cv.document()) + dated_entries_text(context.cv.outline())};
    co_return result;
}

}  // namespace rolecall::tools
