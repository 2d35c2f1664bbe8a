#include "mcp/tool_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "mcp/cleaning.hpp"
#include "mcp/rpc.hpp"
#include "tools/schema.hpp"

namespace rolecall {

EmbeddedFiles mcp_definitions();

namespace mcp {
namespace {

/// A response holds the result twice, once escaped, and the official client reads no line over 10 MiB.
constexpr std::size_t longest_result_bytes = 2'000'000;

struct Tool {
    std::string_view name;
    Output (*call)(const json::value&, Sources&);
    bool gives_records = true;
};

constexpr std::array every_tool{
    Tool{"lookup_organisation", lookup_organisation, false},
    Tool{"lookup_title", lookup_title, false},
    Tool{"lookup_skill", lookup_skill, false},
    Tool{"search", search_records},
    Tool{"match", match_records},
    Tool{"get_record", get_record},
    Tool{"get_trace", get_trace},
};

std::string definition_text(std::string_view file) {
    return std::string(trim(embedded_file(mcp_definitions(), file)));
}

json::value definition_of(const Tool& tool) {
    json::object definition = parse_json(definition_text(fmt::format("{}.json", tool.name))).value().as_object();
    definition["name"] = tool.name;
    if (tool.gives_records) {
        definition.at("description").as_string().append(' ' + definition_text("untrusted.md"));
    }
    definition["annotations"] = json::object{
        {"readOnlyHint", true}, {"destructiveHint", false}, {"idempotentHint", true}, {"openWorldHint", false}};
    return definition;
}

json::value checked_arguments(const json::value& schema, const json::value& given) {
    constexpr std::size_t most_told = 20;
    json::value arguments = fitted_to(schema, given);
    if (auto faults = schema_faults(schema, arguments); !faults.empty()) {
        faults.resize(std::min(faults.size(), most_told));
        throw Error(fmt::format("The arguments do not fit the tool's schema. Correct them and call again:\n- {}",
                                fmt::join(faults, "\n- ")));
    }
    return arguments;
}

/// The notice comes first, so that a model reads it before any CV's text.
CallResult result_from(const Tool& tool, const json::object& output) {
    json::object members;
    if (tool.gives_records) {
        members["notice"] = definition_text("untrusted.md");
    }
    members.insert(output.begin(), output.end());
    json::value data = std::move(members);
    clean_strings(data);
    std::string text = json_text(data);
    if (text.size() > longest_result_bytes) {
        throw Error(fmt::format("A result may have {} bytes, and this has {}. Ask for less.", longest_result_bytes,
                                text.size()));
    }
    return {std::move(text), std::move(data)};
}

/// The prefix keeps a client from passing for a reviewer.
std::string logged_name(std::string_view client) {
    const std::string name = collapse_spaces(cleaned_text(client.substr(0, 80)));
    return name.empty() ? "MCP client" : "MCP client: " + name;
}

}  // namespace

ToolSet::ToolSet(const Workspace& workspace, ToolOptions options)
    : options_(options), sources_{workspace, Reference(workspace.reference_file())} {
    if (options_.with_records) {
        sources_.store.emplace(workspace);
    }
    for (const auto& tool : every_tool) {
        if (options_.with_records || !tool.gives_records) {
            definitions_.push_back(definition_of(tool));
        }
    }
}

std::string ToolSet::instructions() const {
    return options_.with_records ? definition_text("with_records.md") + ' ' + definition_text("untrusted.md")
                                 : definition_text("lookups_alone.md");
}

CallResult ToolSet::call(std::string_view name, const json::value& arguments, std::string_view client) {
    const auto* tool = std::ranges::find(every_tool, name, &Tool::name);
    if (tool == every_tool.end()) {
        throw ProtocolError(ErrorCode::invalid_params, "No such tool. tools/list names them.");
    }
    const auto* definition =
        std::ranges::find(definitions_, name, [](const json::value& each) { return string_at(each, "/name"); });
    if (definition == definitions_.end()) {
        throw ProtocolError(ErrorCode::invalid_params,
                            "Records are not on offer. Only the user can change that: see `rolecall mcp --help`.");
    }
    try {
        count_call(std::chrono::steady_clock::now());
        const Output output = tool->call(checked_arguments(definition->at("inputSchema"), arguments), sources_);
        CallResult result = result_from(*tool, output.data);
        // What cannot be logged is not given out.
        if (tool->gives_records) {
            log_access(sources_.store.value(), output.record_ids, logged_name(client), output.access);
        }
        return result;
    } catch (const std::runtime_error& error) {
        return {.text = cleaned_text(error.what())};
    }
}

void ToolSet::count_call(std::chrono::steady_clock::time_point now) {
    constexpr std::chrono::minutes window(1);
    while (!recent_calls_.empty() && recent_calls_.front() + window <= now) {
        recent_calls_.pop_front();
    }
    if (std::ssize(recent_calls_) >= options_.calls_per_minute) {
        const auto wait = std::chrono::ceil<std::chrono::seconds>(recent_calls_.front() + window - now);
        throw Error(fmt::format("The limit is {} calls a minute. Call again in {} s.", options_.calls_per_minute,
                                wait.count()));
    }
    recent_calls_.push_back(now);
}

}  // namespace mcp
}  // namespace rolecall
