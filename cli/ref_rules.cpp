// `ref alias`, `ref never` and `ref ignore`: one rule for each name given.
#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_ref_rule(const Arguments& arguments, RuleAction action) {
    const auto kind = chosen_kind(arguments);
    const auto names = arguments.list(action == RuleAction::link ? "ALIAS" : "NAME");
    const bool removes = arguments.has("--remove");
    Reference reference(arguments.workspace().reference_file());
    for (const auto& name : names) {
        const CurationRule rule{kind, action, name, {.id = arguments.text("ID").value_or("")}};
        const auto report = reference.curate({.changes = changes_of({rule}, removes), .overwrites = true});
        if (removes && report.removed.empty()) {
            throw Error(printable(
                fmt::format("there is no rule that {}. `rolecall ref export` lists the rules.", described(rule))));
        }
        print(removed_text(report));
        const auto lookup = reference.match(kind, name);
        const auto meaning =
            lookup.match ? fmt::format("{} ({})", lookup.candidates.front().name, *lookup.match) : "nothing for sure";
        print(printable(action == RuleAction::link || report.made.empty()
                            ? fmt::format("\"{}\" now means {}.\n", name, meaning)
                            : described(report.made.front()) + ".\n"));
    }
    print(relink_hint);
    return ExitStatus::done;
}

const Option entry_id_option{.name = "ID", .help = "The entry's id", .required = true};
const Option names_option{.name = "NAME", .help = "The name as CVs write it", .required = true, .many = true};

const Listed ref_alias_command({
    .name = "ref alias",
    .summary = "Add another name for an entry, which survives imports",
    .options = {kind_option(),
                entry_id_option,
                {.name = "ALIAS", .help = "The name as CVs write it", .required = true, .many = true},
                {"--remove", "Remove the alias"}},
    .examples = {"rolecall ref alias organisations C-1042 'Northgate' 'NGB'",
                 "rolecall ref alias skills S-88 'Postgres' --remove"},
    .run = [](const Arguments& arguments) { return run_ref_rule(arguments, RuleAction::link); },
});

const Listed ref_never_command({
    .name = "ref never",
    .summary = "Never link a name to an entry, nor suggest it",
    .options = {kind_option(), entry_id_option, names_option, {"--remove", "Allow the link again"}},
    .examples = {"rolecall ref never organisations C-1042 'Northgate Dental'"},
    .run = [](const Arguments& arguments) { return run_ref_rule(arguments, RuleAction::never); },
});

const Listed ref_ignore_command({
    .name = "ref ignore",
    .summary = "Link a name to nothing, and stop listing it as unmatched",
    .options = {kind_option(), names_option, {"--remove", "Stop ignoring it"}},
    .examples = {"rolecall ref ignore organisations 'Various clients' 'Confidential'"},
    .run = [](const Arguments& arguments) { return run_ref_rule(arguments, RuleAction::ignore); },
});

}  // namespace
}  // namespace rolecall::cli
