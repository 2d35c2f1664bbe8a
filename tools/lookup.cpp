#include <fmt/core.h>

#include "tools/calls.hpp"

namespace rolecall::tools {
namespace {

constexpr std::size_t most_names = 200;
constexpr std::size_t longest_name = 400;

std::string describe(const Candidate& candidate) {
    std::string text = fmt::format(R"(id {} "{}" (by {})", candidate.id, candidate.name, candidate.matched_by);
    const auto add = [&](std::string_view label, const std::string& value) {
        text += value.empty() ? "" : fmt::format(", {}{}", label, value);
    };
    add("", candidate.country);
    add("", candidate.domain);
    add("part of ", candidate.parent);
    add("", candidate.status);
    return text + ')';
}

/// A line of text costs a third of the tokens that its JSON would.
std::string describe(const Lookup& lookup) {
    std::string text = fmt::format("\"{}\": ", lookup.query);
    if (lookup.candidates.empty()) {
        return text + "nothing";
    }
    if (lookup.match) {
        return text + "match, " + describe(lookup.candidates.front());
    }
    text += "no match; candidates:";
    for (const auto& candidate : lookup.candidates) {
        text += "\n  " + describe(candidate);
    }
    return text;
}

ToolResult look_up_each(const json::array& names, ReferenceKind kind, ToolContext& context) {
    ToolResult result{.text = names.empty() ? "No names were given." : ""};
    for (const auto& name : names) {
        const std::string query = collapse_spaces(string_at(name, ""));
        if (names.size() > most_names || query.size() > longest_name) {
            return {.text = fmt::format("Give at most {} names, each of at most {} bytes.", most_names, longest_name),
                    .is_error = true};
        }
        result.text += describe(context.look_up(kind, query)) + '\n';
    }
    return result;
}

}  // namespace

Task<ToolResult> lookup_organisation(const json::value& input, ToolContext& context) {
    co_return look_up_each(array_at(input, "/names"), ReferenceKind::organisations, context);
}

Task<ToolResult> lookup_title(const json::value& input, ToolContext& context) {
    co_return look_up_each(array_at(input, "/titles"), ReferenceKind::titles, context);
}

}  // namespace rolecall::tools
