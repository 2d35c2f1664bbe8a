#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/ref_sheet.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/linking/name_index.hpp"
#include "refdata/lookup_json.hpp"

namespace rolecall::cli {
namespace {

json::value unmatched_json(const CountedName& name) {
    json::array candidates;
    for (const auto& candidate : name.candidates) {
        candidates.push_back(to_json(candidate));
    }
    return {{"name", name.name}, {"mentions", name.mentions}, {"records", name.records}, {"candidates", candidates}};
}

std::string with_candidates(const CountedName& name) {
    std::string text = fmt::format("{:>6}  {}\n", name.mentions, collapse_spaces(name.name));
    for (const auto& candidate : name.candidates) {
        text += fmt::format("{:10}{}  {}", "", candidate.id, candidate.name);
        for (const auto& detail : {candidate.country, candidate.domain, candidate.status, candidate.code}) {
            text += detail.empty() ? "" : " · " + detail;
        }
        text += candidate.score > 0 ? fmt::format(" · score {:.2f}\n", candidate.score) : "\n";
    }
    return printable(text);
}

json::object undecided_row(ReferenceKind kind, const CountedName& name) {
    json::object row{{"kind", name_of(kind)}, {"name", name.name}, {"mentions", name.mentions}};
    std::string alternatives;
    for (const auto& candidate : name.candidates) {
        if (row.contains("id")) {
            alternatives += fmt::format("{}{} ({})", alternatives.empty() ? "" : " | ", candidate.name, candidate.id);
            continue;
        }
        row.insert({{"id", candidate.id}, {"suggestion", candidate.name}, {"matched_by", candidate.matched_by}});
        row["score"] = candidate.score > 0 ? json::value(candidate.score) : json::value();
    }
    row["alternatives"] = alternatives;
    return row;
}

void write_undecided(const Arguments& arguments, const std::vector<CountedName>& names) {
    json::array rows;
    for (const auto& name : names) {
        rows.push_back(undecided_row(chosen_kind(arguments), name));
    }
    write_sheet(arguments, "Unmatched",
                {{"kind", "/kind", 14},
                 {"name", "/name", 40},
                 {"mentions", "/mentions"},
                 {"action", "/action"},
                 {"suggestion", "/suggestion", 40},
                 {"score", "/score"},
                 {"id", "/id"},
                 {"matched_by", "/matched_by"},
                 {"alternatives", "/alternatives", 60}},
                rows);
    tell(fmt::format(
        "Wrote {}. Put link, never, ignore or add in the column action, then run `rolecall ref apply FILE`.\n",
        counted(names.size(), "name")));
}

ExitStatus run_ref_unmatched(const Arguments& arguments) {
    const auto kind = chosen_kind(arguments);
    arguments.refuse_together("--output", {"--json"}, "it writes a table");
    const bool as_sheet = arguments.has("--output");
    const auto limit = static_cast<std::size_t>(arguments.number("--limit").value_or(as_sheet ? 1000 : 20));
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto names = NameIndex(kind).unlinked(store, reference, limit);
    if (as_sheet) {
        write_undecided(arguments, names);
        return ExitStatus::done;
    }
    const bool as_json = wants_json_lines(arguments);
    for (const auto& name : names) {
        print(as_json ? json_text(unmatched_json(name)) + '\n' : with_candidates(name));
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
    .options = {optional_kind(),
                {"--limit", "How many names (default: 20, or 1000 with --output)", "N"},
                {"--output", "Write a .csv or .xlsx sheet, to fill in for `ref apply`", "FILE"},
                json_lines_option},
    .examples = {"rolecall ref unmatched", "rolecall ref unmatched titles --limit 100 --json",
                 "rolecall ref unmatched titles --output titles.xlsx"},
    .run = run_ref_unmatched,
});

}  // namespace
}  // namespace rolecall::cli
