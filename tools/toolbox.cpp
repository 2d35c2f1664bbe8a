#include "tools/toolbox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "tools/calls.hpp"
#include "tools/schema.hpp"

namespace rolecall {
namespace {

struct Tool {
    std::string_view name;
    Task<ToolResult> (*call)(const json::value&, ToolContext&);
    std::optional<ReadingScope> only_for{};
};

constexpr std::array every_tool{
    Tool{"parse_document", tools::parse_document},
    Tool{"lookup_organisation", tools::lookup_organisation, ReadingScope::whole_cv},
    Tool{"lookup_title", tools::lookup_title, ReadingScope::whole_cv},
    Tool{"fetch_enrichment", tools::fetch_enrichment, ReadingScope::whole_cv},
    Tool{submit_tool, tools::submit_record, ReadingScope::whole_cv},
    Tool{"submit_entries", tools::submit_record, ReadingScope::third_reading},
};

ToolResult unknown_tool(const ToolCall& call, const std::vector<ToolDefinition>& definitions) {
    std::vector<std::string_view> names(definitions.size());
    std::ranges::transform(definitions, names.begin(), &ToolDefinition::name);
    return {.call_id = call.id,
            .text = fmt::format("There is no tool \"{}\". Use one of: {}.", call.name, fmt::join(names, ", ")),
            .is_error = true};
}

ToolResult bad_input(const ToolCall& call, std::vector<std::string> faults) {
    constexpr std::size_t most_told = 20;
    faults.resize(std::min(faults.size(), most_told));
    return {.call_id = call.id,
            .text = fmt::format("The input does not fit the schema of {}. Mend it and call again:\n- {}", call.name,
                                fmt::join(faults, "\n- ")),
            .is_error = true};
}

}  // namespace

void require_usable_schemas(const Prompts& prompts) {
    for (const auto& [name, tool] : prompts.tools) {
        try {
            schema_faults(tool.input_schema, json::object());
        } catch (const std::exception& error) {
            throw Error(
                fmt::format("the input_schema of tools/{}.json is no JSON Schema: {}. Start from a copy of prompts/.",
                            name, error.what()));
        }
    }
}

Toolbox::Toolbox(const Prompts& prompts, ToolContext& context, ReadingScope scope) : context_(&context) {
    for (const auto& tool : every_tool) {
        if (tool.only_for.value_or(scope) == scope &&
            (context.profiles != nullptr || tool.call != tools::fetch_enrichment)) {
            definitions_.push_back(prompts.tools.find(tool.name)->second);
        }
    }
}

std::optional<ToolResult> validate_call(ToolCall& call, const std::vector<ToolDefinition>& definitions) {
    const auto definition = std::ranges::find(definitions, call.name, &ToolDefinition::name);
    if (definition == definitions.end()) {
        return unknown_tool(call, definitions);
    }
    call.input = fitted_to(definition->input_schema, std::move(call.input));
    auto faults = schema_faults(definition->input_schema, call.input);
    return faults.empty() ? std::nullopt : std::optional(bad_input(call, std::move(faults)));
}

Task<ToolResult> Toolbox::run(ToolCall call) {
    if (!context_->is_built_in || std::ranges::count(definitions_, call.name, &ToolDefinition::name) == 0) {
        if (auto refusal = validate_call(call, definitions_)) {
            co_return std::move(*refusal);
        }
    }
    const auto* tool = std::ranges::find(every_tool, call.name, &Tool::name);
    ToolResult result = co_await tool->call(call.input, *context_);
    result.call_id = call.id;
    co_return result;
}

}  // namespace rolecall
