#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/linking/unmatched.hpp"
#include "refdata/lookup_json.hpp"

namespace rolecall::cli {
namespace {

json::value unmatched_json(const UnmatchedName& name) {
    json::array candidates;
    for (const auto& candidate : name.candidates) {
        candidates.push_back(to_json(candidate));
    }
    return {{"name", name.name}, {"mentions", name.mentions}, {"records", name.records}, {"candidates", candidates}};
}

std::string described(const UnmatchedName& name) {
    std::string text = fmt::format("{:>6}  {}\n", name.mentions, collapse_spaces(name.name));
    for (const auto& candidate : name.candidates) {
        text += fmt::format("{:10}{}  {}", "", candidate.id, candidate.name);
        for (const auto& detail : {candidate.country, candidate.domain, candidate.status, candidate.code}) {
            text += detail.empty() ? "" : " · " + detail;
        }
        text += '\n';
    }
    return printable(text);
}

ExitStatus run_ref_unmatched(const Arguments& arguments) {
    const auto kind = chosen_kind(arguments);
    const auto limit = static_cast<std::size_t>(arguments.number("--limit").value_or(20));
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto names = UnmatchedIndex(kind).commonest(store, reference, limit);
    const bool as_json = wants_json_lines(arguments);
    for (const auto& name : names) {
        print(as_json ? json_text(unmatched_json(name)) + '\n' : described(name));
    }
    if (names.empty()) {
        tell(fmt::format("No stored record has unlinked {}.\n", name_of(kind)));
    } else {
        tell(fmt::format("Link one with `rolecall ref alias {0} ID NAME`, or `rolecall ref add {0} ID NAME`.\n",
                         name_of(kind)));
    }
    return ExitStatus::done;
}

Option optional_kind() {
    Option option = kind_option();
    option.required = false;
    option.help += " (default: organisations)";
    return option;
}

const Listed ref_unmatched_command({
    .name = "ref unmatched",
    .summary = "List the names most often unlinked, with their nearest candidates",
    .options = {optional_kind(), {"--limit", "How many names (default: 20)", "N"}, json_lines_option},
    .examples = {"rolecall ref unmatched", "rolecall ref unmatched titles --limit 100 --json"},
    .run = run_ref_unmatched,
});

}  // namespace
}  // namespace rolecall::cli
