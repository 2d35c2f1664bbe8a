#include "record/checks/grounded_role.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "record/checks/quoted_dates.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// A name of several words may wrap, so a heading reaches to the next line unless the role starts there.
Lines heading_lines(const CitedRole& cited, const CvText& cv) {
    const Lines own{cited.first_line, cited.last_line};
    const int line = cited.heading_line;
    if (!cv.all_lines().holds(line) || own.holds(line)) {
        return {};
    }
    return {line, own.holds(line + 1) ? line : line + 1};
}

struct NameQuote {
    std::string_view field;
    const std::string* quote;
    Spot* spot;
};

void ground_names(const CitedRole& cited, GroundedRole& role, const CvText& cv, Findings& findings) {
    std::array names{NameQuote{"title", &cited.title, &role.title},
                     NameQuote{"employer", &cited.employer, &role.employer},
                     NameQuote{"employer_via", &cited.employer_via, &role.employer_via}};
    // The longer goes first, as the employer "Google" also stands in the title "Google Ads Specialist".
    std::ranges::stable_sort(names, std::greater(), [](const NameQuote& name) { return name.quote->size(); });

    const Lines heading = heading_lines(cited, cv);
    Spot taken = role.dates ? role.dates->stretches : Spot();
    for (const auto& [field, quote, spot] : names) {
        if (trim(*quote).empty()) {
            continue;
        }
        // The heading goes first, as a description often repeats the employer.
        *spot = cv.find(*quote, heading, taken);
        if (!spot->empty() && (field != "title" || cv.find(*quote, role.lines, taken).empty())) {
            role.heading = {heading.first, std::max(role.heading.last, spot->back().line)};
        } else {
            *spot = cv.find(*quote, role.lines, taken);
        }
        if (spot->empty()) {
            const bool is_taken = !cv.find(*quote, role.lines).empty();
            findings.fault(FlagCode::not_in_lines, role.index,
                           fmt::format("The {} \"{}\" {} lines {}-{}.", field, *quote,
                                       is_taken ? "is only a part of another field in" : "does not stand in",
                                       role.lines.first, role.lines.last));
        }
        taken.insert(taken.end(), spot->begin(), spot->end());
    }
    // A place is never worth a repair turn: one that is not found is left out.
    role.location = cv.find(cited.location, role.lines, taken);
    if (role.location.empty()) {
        role.location = cv.find(cited.location, heading, taken);
    }
}

/// A description names customers, tools and colleagues' jobs; being in the lines is not enough for those.
void check_not_from_description(GroundedRole& role, const CvText& cv, Findings& findings) {
    constexpr std::size_t words_of_a_sentence = 3;
    const auto is_item = [&](int line) { return is_bullet(cv.line(line).text); };
    const int head = role.dates ? role.dates->start.line : role.lines.first;
    if (is_item(head)) {
        return;
    }
    const int title_line = role.title.empty() ? 0 : role.title.front().line;
    const int employer_line = role.employer.empty() ? 0 : role.employer.front().line;
    const auto is_in_sentence = [&](const Spot& spot) {
        const int line = spot.empty() ? 0 : spot.front().line;
        return line > head && is_item(line) && (line != title_line || line != employer_line) &&
               cv.words_outside(line, spot).size() >= words_of_a_sentence;
    };
    for (const Spot* name : {&role.employer, &role.employer_via, &role.title}) {
        if (is_in_sentence(*name)) {
            findings.oddity(FlagCode::name_in_description, role.index,
                            fmt::format("\"{}\" is taken from a sentence of the description, on line {}.",
                                        cv.text_at(*name), name->front().line));
        }
    }
    if (const int line = role.location.empty() ? 0 : role.location.front().line;
        line > head && is_item(line) && line != title_line && line != employer_line) {
        role.location.clear();
    }
}

}  // namespace

std::vector<Spot> GroundedRole::anchors() const {
    std::vector<Spot> spots{employer, employer_via, title, dates ? dates->stretches : Spot()};
    std::erase(spots, Spot());
    return spots;
}

Spot GroundedRole::heads() const {
    Spot all = location;
    for (const auto& anchor : anchors()) {
        all.insert(all.end(), anchor.begin(), anchor.end());
    }
    return all;
}

GroundedRole ground_role(const CitedRole& cited, int index, const CvText& cv, Findings& findings) {
    GroundedRole role{.index = index};
    const Lines all = cv.all_lines();
    if (!all.holds(cited.first_line) || !all.holds(cited.last_line) || cited.last_line < cited.first_line) {
        findings.fault(FlagCode::bad_lines, index,
                       fmt::format("Lines {}-{} are cited, but the CV has lines 1-{}.", cited.first_line,
                                   cited.last_line, all.last));
        return role;
    }
    role.lines = {cited.first_line, cited.last_line};
    ground_dates(cited, role, cv, findings);
    ground_names(cited, role, cv, findings);
    if (trim(cited.employer).empty() && trim(cited.title).empty()) {
        findings.fault(
            FlagCode::nameless_role, index,
            fmt::format("The role on lines {}-{} has neither employer nor title.", role.lines.first, role.lines.last));
    }
    check_not_from_description(role, cv, findings);
    return role;
}

}  // namespace rolecall
