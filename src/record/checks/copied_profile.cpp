#include "record/checks/copied_profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

namespace rolecall {
namespace {

void report_missing(std::string_view field, std::string_view quote, Findings& findings) {
    findings.fault("not_in_cv", std::nullopt, fmt::format("The {} \"{}\" does not stand in the CV.", field, quote));
}

Text copy(std::string_view field, std::string_view quote, const CvText& cv, Findings& findings) {
    const Spot spot = cv.find(quote, cv.all_lines());
    if (spot.empty() && !trim(quote).empty()) {
        report_missing(field, quote, findings);
    }
    return unless_empty(cv.text_at(spot));
}

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// "ann@example.com" is whole words of "jo.ann@example.com.au", and someone else's address.
bool is_part_of_longer_address(const Spot& spot, const CvText& cv) {
    const auto joins = [](char mark, char beyond) {
        return std::string_view("._-+").find(mark) != std::string_view::npos &&
               std::isalnum(static_cast<unsigned char>(beyond)) != 0;
    };
    const std::string& first = cv.line(spot.front().line).text;
    const std::string& last = cv.line(spot.back().line).text;
    const std::size_t begin = spot.front().begin;
    const std::size_t end = spot.back().end;
    return (begin >= 2 && joins(first[begin - 1], first[begin - 2])) ||
           (end + 1 < last.size() && joins(last[end], last[end + 1]));
}

Text copy_email(std::string_view quote, const CvText& cv, Findings& findings) {
    const std::string wanted = fold(without_spaces(collapse_spaces(quote)));
    Spot passed;
    for (Spot spot; !(spot = cv.find(quote, cv.all_lines(), passed)).empty() && passed.size() < 20;) {
        std::string address = without_spaces(cv.text_at(spot));
        if (fold(address) == wanted && !is_part_of_longer_address(spot, cv)) {
            return address;
        }
        passed.insert(passed.end(), spot.begin(), spot.end());
    }
    constexpr std::string_view scheme = "mailto:";
    for (const auto& link : cv.document().links) {
        const std::string target = link.substr(0, link.find('?'));
        if (!wanted.empty() && fold(target) == std::string(scheme) + wanted) {
            return target.substr(scheme.size());
        }
    }
    if (!wanted.empty()) {
        report_missing("email", quote, findings);
    }
    return std::nullopt;
}

/// As written in the lines, or else the link target that holds the quote.
Text copy_from_lines_or_links(std::string_view field, std::string_view quote, const CvText& cv, Findings& findings) {
    if (!folded_words(quote).empty() && cv.find(quote, cv.all_lines()).empty()) {
        const std::string wanted = padded_words(quote);
        for (const auto& link : cv.document().links) {
            if (padded_words(link).ends_with(wanted)) {
                return link.starts_with("tel:") ? link.substr(4) : link;
            }
        }
    }
    return copy(field, quote, cv, findings);
}

}  // namespace

Person copy_person(const CitedPerson& cited, const CvText& cv, Findings& findings) {
    // A place is never worth a repair turn: one that is not found is left out.
    Findings ignored;
    Person person{.name = copy("name", cited.name, cv, findings),
                  .email = copy_email(cited.email, cv, findings),
                  .phone = copy_from_lines_or_links("phone", cited.phone, cv, findings),
                  .location = copy("location", cited.location, cv, ignored)};
    for (const auto& quote : cited.links) {
        const Text link = copy_from_lines_or_links("link", quote, cv, findings);
        if (link && std::ranges::count(person.links, without_spaces(*link)) == 0) {
            person.links.push_back(without_spaces(*link));
        }
    }
    return person;
}

std::vector<Education> copy_education(const std::vector<CitedEducation>& cited, const CvText& cv, Findings& findings) {
    std::vector<Education> entries;
    for (const auto& entry : cited) {
        Education education{copy("institution", entry.institution, cv, findings),
                            copy("degree", entry.degree, cv, findings)};
        // Dates that stand far off, among the jobs, or beside others are not surely this entry's.
        const int line = std::clamp(entry.dates_line, 0, cv.all_lines().last + 1);
        const Lines near{line - 4, line + 4};
        const bool is_near = !cv.find(entry.institution, near).empty() || !cv.find(entry.degree, near).empty();
        if (const auto ranges = cv.dates_in({line, line});
            is_near && ranges.size() == 1 && !ranges.front().in_work_history) {
            const DateRange& range = ranges.front();
            (range.shape == RangeShape::lone ? education.end : education.start) = range.start.date;
            if (range.end) {
                education.end = range.end->date;
            }
        }
        if (education.institution || education.degree) {
            entries.push_back(std::move(education));
        }
    }
    return entries;
}

std::vector<Skill> copy_skills(const std::vector<std::string>& cited, const CvText& cv, Findings& findings) {
    std::vector<Skill> skills;
    std::set<std::string> seen;
    for (const auto& quote : cited) {
        if (const Text name = copy("skill", quote, cv, findings); name && seen.insert(fold(*name)).second) {
            skills.push_back({*name});
        }
    }
    return skills;
}

}  // namespace rolecall
