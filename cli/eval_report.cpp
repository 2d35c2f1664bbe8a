#include "cli/eval_report.hpp"

#include <fmt/format.h>

#include <map>

#include "cli/terminal.hpp"
#include "record/record_json.hpp"

namespace rolecall::cli {
namespace {

constexpr auto all_group = "ALL";
constexpr auto baseline_group = "BASELINE";

std::map<std::string, ScoreTally> groups_of(const std::vector<ScoredCv>& scored) {
    std::map<std::string, ScoreTally> groups;
    for (const auto& cv : scored) {
        groups[all_group] += cv.score.tally;
        for (const auto& tag : cv.tags) {
            groups[tag] += cv.score.tally;
        }
        if (cv.baseline) {
            groups[baseline_group] += *cv.baseline;
        }
    }
    return groups;
}

std::string outcome_of(const ScoreTally& cv) {
    if (cv.silently_inexact > 0) {
        return cv.silently_wrong > 0 ? "silently wrong" : "silently inexact";
    }
    return fmt::format("{} and {}", cv.all_right > 0 ? "right" : "wrong", cv.accepted > 0 ? "accepted" : "held back");
}

bool has_changed(const ScoredCv& cv) {
    return cv.baseline && (outcome_of(*cv.baseline) != outcome_of(cv.score.tally) ||
                           !worse_parts(*cv.baseline, cv.score.tally).empty());
}

std::string change_text(const ScoreTally& before, const ScoreTally& after) {
    const auto worse = worse_parts(before, after);
    return fmt::format("{}is {}{}{}", outcome_of(before) == outcome_of(after) ? "" : "was " + outcome_of(before) + ", ",
                       outcome_of(after), worse.empty() ? "" : "; worse in ", fmt::join(worse, ", "));
}

std::string role_text(const Role& role) {
    const std::string end = role.end ? iso_text(*role.end) : "-";
    return one_line(fmt::format("{} at {}{}, {} to {}", role.title.value_or("-"), role.employer.value_or("-"),
                                role.employer_via ? " via " + *role.employer_via : "",
                                role.start ? iso_text(*role.start) : "-", role.is_current ? "present" : end));
}

std::string misses_text(const ScoredCv& cv) {
    std::string text;
    for (const auto& [kind, roles] :
         {std::pair("missed ", &cv.score.missed), std::pair("surplus", &cv.score.surplus)}) {
        for (const auto& role : *roles) {
            text += fmt::format("{} {} {}\n", one_line(cv.path), kind, role_text(role));
        }
    }
    return text;
}

std::string table_row(const std::string& group, const ScoreTally& tally) {
    std::string row = fmt::format("{} {:>5}", fitted(group, 22), tally.documents);
    for (const auto& [name, figure] : figures_of(tally)) {
        row += fmt::format("  {:>{}}", figure ? fmt::format("{:.4f}", *figure) : "-", name.size());
    }
    return fmt::format("{}  {}\n", row, cost_text(tally.cost));
}

std::string rules_text(const std::vector<ScoredCv>& scored) {
    std::string text;
    for (const auto& [rule, tally] : tally_rules(scored)) {
        text +=
            fmt::format("{} {:>5}  {:>9}  {:>12}\n", fitted(rule, 28), tally.hits, tally.sole_hits, tally.false_alarms);
    }
    return text.empty() ? text : fmt::format("\n{:28}  hits  sole_hits  false_alarms\n{}\n", "Held by", text);
}

}  // namespace

std::string report_text(const std::vector<ScoredCv>& scored, ReportDetail detail) {
    std::string text = fmt::format("{:22} {:>5}", "", "CVs");
    for (const auto& [name, figure] : figures_of({})) {
        text += fmt::format("  {}", name);
    }
    text += "  cost\n";
    for (const auto& [group, tally] : groups_of(scored)) {
        text += detail.by_tag || group == all_group || group == baseline_group ? table_row(group, tally) : "";
    }
    text += rules_text(scored);
    for (const auto& cv : scored) {
        const ScoreTally& tally = cv.score.tally;
        if (has_changed(cv)) {
            text += fmt::format("{}: {}\n", one_line(cv.path), change_text(*cv.baseline, tally));
        } else if (tally.silently_inexact > 0) {
            text += fmt::format("{}: {}\n", one_line(cv.path), outcome_of(tally));
        }
        text += detail.misses ? misses_text(cv) : "";
    }
    return text;
}

std::string report_json(const std::vector<ScoredCv>& scored) {
    json::object groups;
    for (const auto& [group, tally] : groups_of(scored)) {
        json::object row{{"documents", tally.documents}};
        for (const auto& [name, figure] : figures_of(tally)) {
            row[name] = figure ? json::value(*figure) : json::value();
        }
        row["cost_usd"] = cost_to_json(tally.cost);
        groups[group] = std::move(row);
    }
    json::object rules;
    for (const auto& [rule, tally] : tally_rules(scored)) {
        rules[rule] = {{"hits", tally.hits}, {"sole_hits", tally.sole_hits}, {"false_alarms", tally.false_alarms}};
    }
    if (!rules.empty()) {
        groups[all_group].as_object()["rules"] = std::move(rules);
    }
    json::array changed;
    for (const auto& cv : scored) {
        if (has_changed(cv)) {
            const auto worse = worse_parts(*cv.baseline, cv.score.tally);
            changed.push_back({{"path", cv.path},
                               {"was", outcome_of(*cv.baseline)},
                               {"is", outcome_of(cv.score.tally)},
                               {"worse", json::array(worse.begin(), worse.end())}});
        }
    }
    if (!changed.empty()) {
        groups[baseline_group].as_object()["changed"] = std::move(changed);
    }
    return json_text(groups) + '\n';
}

}  // namespace rolecall::cli
