#include <fmt/format.h>

#include <algorithm>

#include "cli/ref.hpp"
#include "cli/ref_sheet.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

json::object rule_row(const CurationRule& rule) {
    const refdata::Entry& entry = rule.entry;
    json::object row{{"kind", name_of(rule.kind)},
                     {"action", name_of(rule.action)},
                     {"name", rule.name},
                     {"author", rule.author},
                     {"at", rule.at},
                     {"idle", rule.is_idle}};
    if (rule.action == RuleAction::add) {
        std::vector<std::string> aliases(entry.other_names.size());
        std::ranges::transform(entry.other_names, aliases.begin(), &refdata::Name::text);
        row.insert({{"id", entry.id},
                    {"aliases", fmt::to_string(fmt::join(aliases, "|"))},
                    {"domain", entry.domain},
                    {"country", entry.country},
                    {"parent", entry.parent},
                    {"code", entry.code}});
    } else if (rule.action != RuleAction::ignore) {
        row.insert({{"id", entry.id}, {"entry", entry.name}, {"list", name_of(entry.list)}});
    }
    return row;
}

ExitStatus run_ref_export(const Arguments& arguments) {
    Reference reference(arguments.existing_workspace().reference_file());
    json::array rows;
    for (const auto kind : reference_kinds) {
        auto rules = reference.rules(kind);
        // Such an alias lost its entry before entries' names were kept, and can never count again.
        std::erase_if(rules, [](const CurationRule& rule) { return rule.is_idle && rule.entry.name.empty(); });
        // In an order that does not change, for a file that is kept under version control.
        std::ranges::sort(rules, {}, [](const auto& rule) { return std::tie(rule.action, rule.name, rule.entry.id); });
        for (const auto& rule : rules) {
            rows.push_back(rule_row(rule));
        }
    }
    write_sheet(arguments, "Curation",
                {{"kind", "/kind", 14},
                 {"action", "/action"},
                 {"name", "/name", 40},
                 {"id", "/id"},
                 {"entry", "/entry", 40},
                 {"list", "/list"},
                 {"aliases", "/aliases"},
                 {"domain", "/domain"},
                 {"country", "/country"},
                 {"parent", "/parent"},
                 {"code", "/code"},
                 {"author", "/author"},
                 {"at", "/at", 25},
                 {"idle", "/idle"}},
                rows);
    tell(fmt::format("Exported {}. `rolecall ref apply FILE` imports them.\n", counted(rows.size(), "rule")));
    return ExitStatus::done;
}

const Listed ref_export_command({
    .name = "ref export",
    .summary = "Write the curation: aliases, added entries, and names never to link or to ignore",
    .options = {{"--output", "A .csv or .xlsx file (default: CSV to standard output)", "FILE"}},
    .examples = {"rolecall ref export --output curation.csv"},
    .run = run_ref_export,
});

}  // namespace
}  // namespace rolecall::cli
