#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "refdata/rule_table.hpp"

namespace rolecall::cli {
namespace {

Error rows_refused(const std::string& file, const RuleTable& table, const std::vector<RuleFault>& faults) {
    constexpr std::size_t most_shown = 20;
    std::string text = "nothing was applied. Fix these rows and apply the file again:";
    for (std::size_t at = 0; at < std::min(faults.size(), most_shown); ++at) {
        const RuleFault& fault = faults[at];
        text += fmt::format("\n  {}, line {}: {}{}", file, table.lines.at(fault.change), fault.message,
                            fault.conflict ? " --overwrite replaces that." : "");
    }
    text += faults.size() > most_shown ? fmt::format("\n  And {} more.", faults.size() - most_shown) : "";
    return Error{printable(text)};
}

/// Someone who types another entry's name over the suggestion does not mean the id that is still beside it.
std::vector<RuleFault> retyped_suggestions(const RuleTable& table, Reference& reference) {
    std::vector<RuleFault> faults;
    for (std::size_t at = 0; at < table.rules.size(); ++at) {
        const CurationRule& rule = table.rules[at];
        const std::string& suggestion = table.suggestions[at];
        if (suggestion.empty() || rule.action == RuleAction::add || rule.action == RuleAction::ignore) {
            continue;
        }
        const auto entry = reference.find(rule.kind, rule.entry.id);
        if (!entry || folded_words(entry->name) == folded_words(suggestion)) {
            continue;
        }
        if (const auto offered = reference.lookup(rule.kind, rule.name, 1).candidates;
            !offered.empty() && offered.front().id == entry->id &&
            offered.front().matched_by != name_of(refdata::NameType::curated)) {
            faults.push_back(
                {at, "id",
                 fmt::format(R"(The id {} is that of "{}", not of "{}". Change the id, or empty the suggestion.)",
                             entry->id, entry->name, suggestion)});
        }
    }
    return faults;
}

ExitStatus run_ref_apply(const Arguments& arguments) {
    const auto file = arguments.text("FILE").value();
    const auto table = read_rule_table(file, enum_named<ReferenceKind>(arguments.text("--kind").value_or("")));
    for (const auto& notice : table.notices) {
        tell(notice + '\n');
    }
    Reference reference(arguments.workspace().reference_file());
    if (const auto faults = retyped_suggestions(table, reference); !faults.empty() && !arguments.has("--remove")) {
        throw rows_refused(file, table, faults);
    }
    const CurationRequest request{.changes = changes_of(table.rules, arguments.has("--remove")),
                                  .overwrites = arguments.has("--overwrite"),
                                  .is_dry_run = arguments.has("--dry-run")};
    try {
        print_changes(reference.curate(request), request);
    } catch (const CurationRefused& refused) {
        throw rows_refused(file, table, refused.faults);
    }
    if (table.undecided > 0) {
        print(fmt::format("Skipped {} with no action.\n", counted(table.undecided, "row")));
    }
    return ExitStatus::done;
}

const Listed ref_apply_command({
    .name = "ref apply",
    .summary = "Apply a sheet of decisions about names, all or none",
    .options = {{.name = "FILE",
                 .help = "CSV or .xlsx with kind, action (link, never, ignore or add), name and id, as `ref unmatched "
                         "--output` and `ref export` write it",
                 .required = true},
                {"--kind", "For rows that name no kind", "KIND", kind_option().choices},
                {"--overwrite", "Replace existing rules that conflict with the file"},
                {"--remove", "Remove the file's rules"},
                {"--dry-run", "Print the changes, and store nothing"}},
    .examples = {"rolecall ref apply titles.xlsx --dry-run", "rolecall ref apply curation.csv --overwrite"},
    .run = run_ref_apply,
});

}  // namespace
}  // namespace rolecall::cli
