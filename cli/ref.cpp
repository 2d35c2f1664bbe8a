#include "cli/ref.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/terminal.hpp"
#include "pipeline/review/desk.hpp"

namespace rolecall::cli {
namespace {

const Listed ref_command({.name = "ref",
                          .summary = "Import, search and curate the reference data",
                          .examples = {"rolecall ref import organisations companies.csv", "rolecall ref unmatched",
                                       "rolecall ref alias organisations C-1042 'Northgate'"}});

}  // namespace

Option kind_option() {
    return {.name = "KIND",
            .help = "Which reference data",
            .choices = {"organisations", "titles", "skills"},
            .required = true};
}

ReferenceKind chosen_kind(const Arguments& arguments) {
    return enum_named<ReferenceKind>(arguments.text("KIND").value_or("organisations")).value();
}

std::vector<RuleChange> changes_of(std::vector<CurationRule> rules, bool removes) {
    std::vector<RuleChange> changes;
    for (auto& rule : rules) {
        rule.author = reviewer_name(rule.author);
        changes.push_back({std::move(rule), removes});
    }
    return changes;
}

std::string removed_text(const CurationReport& report) {
    std::string text;
    for (const auto& rule : report.removed) {
        text += fmt::format("No longer: {}.\n", one_line(described(rule)));
    }
    return text;
}

void print_changes(const CurationReport& report, const CurationRequest& request) {
    std::string text = removed_text(report);
    for (const auto& rule : report.made) {
        text += one_line(described(rule)) + (rule.is_idle ? ", but that id is not that entry's now.\n" : ".\n");
    }
    print(text + fmt::format("{}: {} new, {} removed, {} unchanged.\n",
                             request.is_dry_run ? "Rules, were this applied" : "Rules", report.made.size(),
                             report.removed.size(), report.unchanged));
    if (!request.is_dry_run && !text.empty()) {
        print(relink_hint);
    }
}

std::string idle_aliases_text(Reference& reference, std::optional<ReferenceKind> kind) {
    std::string text;
    for (const auto& alias : reference.idle_aliases()) {
        if (kind.value_or(alias.kind) != alias.kind) {
            continue;
        }
        const auto now = reference.find(alias.kind, alias.id);
        const auto why = now ? fmt::format(R"({} is now "{}"{})", alias.id, now->name,
                                           alias.meant.empty() ? "" : ", and was \"" + alias.meant + '"')
                             : fmt::format("none of the {} has the id {}", name_of(alias.kind), alias.id);
        text += printable(fmt::format("The alias \"{}\" is idle: {}.\n", alias.alias, why));
    }
    return text;
}

}  // namespace rolecall::cli
