#include "record/checks/grounded_role.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "record/checks/quoted_dates.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// What stands apart from the entry may wrap, so it reaches over the next lines unless the entry starts there.
Lines lines_from(int line, Lines own, const CvText& cv) {
    constexpr int most_wraps = 3;
    if (!cv.all_lines().holds(line) || own.holds(line)) {
        return {};
    }
    return {line, std::min(line + most_wraps, line < own.first ? own.first - 1 : cv.all_lines().last)};
}

struct NameQuote {
    std::string_view field;
    const std::string* quote;
    TextLocation* where;
};

void ground_names(const CitedRole& cited, Lines heading, GroundedRole& role, const CvText& cv,
                  CheckFlags& check_flags) {
    std::array names{NameQuote{"title", &cited.title, &role.title},
                     NameQuote{"employer", &cited.employer, &role.employer},
                     NameQuote{"employer_via", &cited.employer_via, &role.employer_via}};
    // The longer goes first, as the employer "Google" also stands in the title "Google Ads Specialist".
    std::ranges::stable_sort(names, std::greater(), [](const NameQuote& name) { return name.quote->size(); });

    TextLocation taken = role.dates ? role.dates->ranges : TextLocation();
    for (const auto& [field, quote, where] : names) {
        if (trim(*quote).empty()) {
            continue;
        }
        // The heading goes first, as a description often repeats the employer.
        *where = cv.find(*quote, heading, taken);
        if (!where->empty() && (field != "title" || cv.find(*quote, role.lines, taken).empty())) {
            role.heading = {heading.first, std::max(role.heading.last, where->back().line)};
        } else {
            *where = cv.find(*quote, role.lines, taken);
        }
        if (where->empty()) {
            const bool is_taken = !cv.find(*quote, role.lines).empty();
            check_flags.fault(FlagCode::not_in_lines, role.index,
                              fmt::format("The {} \"{}\" {} lines {}-{}.", field, *quote,
                                          is_taken ? "is only a part of another field in" : "does not stand in",
                                          role.lines.first, role.lines.last));
        }
        taken.insert(taken.end(), where->begin(), where->end());
    }
    // A place is never worth a repair turn: one that is not found is left out.
    role.location = cv.find(cited.location, role.lines, taken);
    if (role.location.empty()) {
        role.location = cv.find(cited.location, heading, taken);
    }
    // A description names the places of customers too.
    if (const int line = role.location.empty() ? 0 : role.location.front().line;
        line > role.head_lines().last && is_bullet(cv.line(line).text)) {
        role.location.clear();
    }
}

}  // namespace

TextLocation GroundedRole::anchors() const {
    TextLocation all = dates ? dates->ranges : TextLocation();
    for (const TextLocation* name : {&employer, &employer_via, &title}) {
        all.insert(all.end(), name->begin(), name->end());
    }
    std::ranges::sort(all);
    return all;
}

TextLocation GroundedRole::heads() const {
    TextLocation all = anchors();
    all.insert(all.end(), location.begin(), location.end());
    return all;
}

Lines GroundedRole::head_lines() const {
    TextLocation own = anchors();
    std::erase_if(own, [&](const TextRange& anchor) { return !lines.holds(anchor.line); });
    return own.empty() ? lines : Lines{own.front().line, own.back().line};
}

GroundedRole ground_role(const Submission& submission, int index, const CvText& cv, CheckFlags& check_flags) {
    const CitedRole& cited = submission.roles[index];
    GroundedRole role{.index = index};
    const Lines all = cv.all_lines();
    if (!all.holds(cited.first_line) || !all.holds(cited.last_line) || cited.last_line < cited.first_line) {
        check_flags.fault(FlagCode::bad_lines, index,
                          fmt::format("Lines {}-{} are cited, but the CV has lines 1-{}.", cited.first_line,
                                      cited.last_line, all.last));
        return role;
    }
    role.lines = {cited.first_line, cited.last_line};
    const Lines heading = lines_from(cited.heading_line, role.lines, cv);
    const Lines dates = role.lines.holds(cited.dates_line) ? Lines{cited.dates_line, role.lines.last}
                                                           : lines_from(cited.dates_line, role.lines, cv);
    ground_dates(submission, std::array{dates, role.lines, heading}, role, cv, check_flags);
    ground_names(cited, heading, role, cv, check_flags);
    if (trim(cited.employer).empty() && trim(cited.title).empty()) {
        check_flags.fault(
            FlagCode::nameless_role, index,
            fmt::format("The role on lines {}-{} has neither employer nor title.", role.lines.first, role.lines.last));
    }
    return role;
}

}  // namespace rolecall
