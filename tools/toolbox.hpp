// The tools on offer for one CV. Whatever a reader asks for, it gets a result that it can act on.
#pragma once

#include <optional>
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

/// What the loop needs of any set of tools.
class Tools {
public:
    virtual ~Tools() = default;

    /// The tool that ends a reading, if its result is no error.
    virtual const std::string& final_tool() const = 0;

    virtual Task<ToolResult> run(ToolCall call) = 0;
};

/// Fits a call's input to its tool's schema. Gives the error result for a call that cannot be run.
std::optional<ToolResult> validate_call(ToolCall& call, const std::vector<ToolDefinition>& definitions);

class Toolbox final : public Tools {
public:
    Toolbox(const Prompts& prompts, ToolContext& context, ReadingScope scope);

    std::span<const ToolDefinition> definitions() const { return definitions_; }

    const std::string& final_tool() const override { return definitions_.back().name; }

    Task<ToolResult> run(ToolCall call) override;

private:
    ToolContext* context_;
    std::vector<ToolDefinition> definitions_;
};

}  // namespace rolecall
