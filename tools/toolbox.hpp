// The tools on offer for one CV. Whatever a reader asks for, it gets a result that it can act on.
#pragma once

#include <span>
#include <vector>

#include "base/task.hpp"
#include "prompts/prompts.hpp"
#include "tools/tool.hpp"

namespace rolecall {

struct ToolContext;

inline constexpr std::string_view submit_tool = "submit_record";

/// A third reading can only see its excerpt and answer.
enum class ReadingScope { whole_cv, third_reading };

/// Throws Error for a schema that input cannot be validated by, before any reply is paid for.
void require_usable_schemas(const Prompts& prompts);

class Toolbox {
public:
    Toolbox(const Prompts& prompts, ToolContext& context, ReadingScope scope);

    std::span<const ToolDefinition> definitions() const { return definitions_; }

    /// The tool that ends a reading, if its result is no error.
    const std::string& final_tool() const { return definitions_.back().name; }

    Task<ToolResult> run(ToolCall call);

private:
    ToolContext* context_;
    std::vector<ToolDefinition> definitions_;
};

}  // namespace rolecall
