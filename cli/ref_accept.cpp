#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "pipeline/linking/name_index.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_ref_accept(const Arguments& arguments) {
    const auto kind = chosen_kind(arguments);
    const auto least_score = arguments.probability("--min-score");
    const auto ways = arguments.list("--matched-by");
    if ((kind == ReferenceKind::titles) != least_score.has_value() || (kind == ReferenceKind::titles) != ways.empty()) {
        throw Error(
            "say which suggestions to accept: with --min-score for titles, and with --matched-by for organisations and "
            "skills, which have no score. `rolecall ref unmatched --json` shows both.");
    }
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    const auto limit = static_cast<std::size_t>(arguments.number("--limit").value_or(Bounds().most));
    std::vector<CurationRule> rules;
    std::set<std::string> ways_found;
    for (const auto& name : NameIndex(kind).unlinked(store, reference, limit)) {
        if (name.candidates.empty() || printable(name.name) != name.name) {
            continue;
        }
        const Candidate& first = name.candidates.front();
        ways_found.insert(first.matched_by);
        // Where two entries fit in the same way, their order is chance.
        const bool is_alone = std::ranges::count(name.candidates, first.matched_by, &Candidate::matched_by) == 1;
        if (least_score ? first.score > 0 && first.score >= *least_score
                        : is_alone && std::ranges::count(ways, first.matched_by) > 0) {
            rules.push_back({kind, RuleAction::link, name.name, {.id = first.id}});
        }
    }
    for (const auto& way : ways) {
        if (!ways_found.empty() && !ways_found.contains(way)) {
            tell(printable(fmt::format("No first suggestion was found by \"{}\", only by: {}.\n", way,
                                       fmt::join(ways_found, ", "))));
        }
    }
    const CurationRequest request{.changes = changes_of(rules, false), .is_dry_run = arguments.has("--dry-run")};
    print_changes(reference.curate(request), request);
    return ExitStatus::done;
}

const Listed ref_accept_command({
    .name = "ref accept",
    .summary = "Keep the first suggestion for many unmatched names as their alias",
    .options = {kind_option(),
                {"--min-score", "For titles: the minimum score, from 0 to 1", "P"},
                {.name = "--matched-by",
                 .help = "For organisations and skills: how the suggestion was found, such as typo",
                 .value = "WAY",
                 .many = true},
                {"--limit", "Only among this many of the commonest names (default: all)", "N"},
                {"--dry-run", "Print the aliases, and store nothing"}},
    .examples = {"rolecall ref accept titles --min-score 0.9 --dry-run",
                 "rolecall ref accept organisations --matched-by typo --matched-by word_order"},
    .run = run_ref_accept,
});

}  // namespace
}  // namespace rolecall::cli
