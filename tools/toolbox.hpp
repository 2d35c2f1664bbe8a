// The tools on offer for one CV. Whatever a reader asks for, it gets a result that it can act on.
#pragma once

#include <span>
#include <vector>

#include "base/task.hpp"
#include "prompts/prompts.hpp"
#include "tools/tool.hpp"

namespace rolecall {

struct Casefile;

/// The tool that ends a reading, if its result is no error.
inline constexpr std::string_view submit_tool = "submit_record";

/// Throws Error for a schema that input cannot be validated by, before any reply is paid for.
void require_usable_schemas(const Prompts& prompts);

class Toolbox {
public:
    Toolbox(const Prompts& prompts, Casefile& casefile);

    std::span<const ToolDefinition> definitions() const { return definitions_; }

    Task<ToolResult> run(ToolCall call);

private:
    Casefile* casefile_;
    std::vector<ToolDefinition> definitions_;
};

}  // namespace rolecall
