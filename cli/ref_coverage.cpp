#include <fmt/core.h>

#include "base/json.hpp"
#include "cli/ref.hpp"
#include "cli/terminal.hpp"
#include "pipeline/linking/name_index.hpp"

namespace rolecall::cli {
namespace {

struct Figure {
    std::string_view member;
    std::string label;
    std::int64_t count = 0;
    bool is_of_mentions = true;
};

/// The first is the number of mentions.
std::vector<Figure> figures_of(Coverage coverage) {
    using enum LinkState;
    auto& by = coverage.mentions;
    const auto linked = by[by_list] + by[by_alias] + by[by_model] + by[by_person];
    return {{"mentions", "Mentions", linked + by[ignored] + by[unlinked], false},
            {"linked", "Linked", linked},
            {"by_list", "  by the lists", by[by_list]},
            {"by_alias", "  by a curated alias", by[by_alias]},
            {"by_model", "  by a model", by[by_model]},
            {"by_person", "  by a reviewer", by[by_person]},
            {"to_starter_data", "  to starter ids, never exported", coverage.starter_mentions},
            {"ignored", "Ignored", by[ignored]},
            {"unlinked", "Unlinked", by[unlinked]},
            {"in_commonest_names", fmt::format("  in the {} commonest names", Coverage::commonest_names),
             coverage.commonest_mentions},
            {"unlinked_names", "Unlinked names", coverage.unlinked_names, false},
            {"unlinked_once", "  mentioned once", coverage.unlinked_once, false}};
}

std::string coverage_table(const std::map<ReferenceKind, std::vector<Figure>>& by_kind) {
    const auto& labels = by_kind.begin()->second;
    std::string text = fmt::format("{:32}{:>15}{:>15}{:>15}\n", "", "Organisations", "Titles", "Skills");
    for (std::size_t row = 0; row < labels.size(); ++row) {
        text += fmt::format("{:32}", labels[row].label);
        for (const auto& [kind, figures] : by_kind) {
            const auto all = figures.front().count;
            // Rounded down, so that 100% means all.
            const auto share =
                labels[row].is_of_mentions && all > 0 ? fmt::format("{}%", 100 * figures[row].count / all) : "";
            text += fmt::format("{:>10}{:>5}", figures[row].count, share);
        }
        text.erase(text.find_last_not_of(' ') + 1) += '\n';
    }
    return text;
}

ExitStatus run_ref_coverage(const Arguments& arguments) {
    const auto workspace = arguments.workspace();
    Store store(workspace);
    Reference reference(workspace.reference_file());
    std::map<ReferenceKind, std::vector<Figure>> by_kind;
    json::object object;
    for (const auto kind : reference_kinds) {
        by_kind[kind] = figures_of(NameIndex(kind).coverage(store, reference));
        auto& counts = object[name_of(kind)].emplace_object();
        for (const auto& figure : by_kind[kind]) {
            counts[figure.member] = figure.count;
        }
    }
    print(arguments.has("--json") ? json_text(object) + '\n' : coverage_table(by_kind));
    return ExitStatus::done;
}

const Listed ref_coverage_command({
    .name = "ref coverage",
    .summary = "Show how many of the stored employers, titles and skills have an id",
    .options = {{"--json", "Print JSON"}},
    .examples = {"rolecall ref coverage"},
    .run = run_ref_coverage,
});

}  // namespace
}  // namespace rolecall::cli
