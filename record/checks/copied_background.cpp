#include "record/checks/copied_background.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "lexicon/wording.hpp"
#include "record/checks/junk.hpp"
#include "record/degree.hpp"

namespace rolecall {
namespace {

/// By its entry's dates; else in the education, where no earlier entry has taken it; else anywhere.
TextLocation find_in_entry(std::string_view field, std::string_view quote, int dates_line, const TextLocation& taken,
                           const CvText& cv, CheckFlags& check_flags) {
    TextLocation location = cv.find_near(quote, dates_line);
    if (location.empty()) {
        location = cv.find_where(quote, [&](const TextLocation& found) {
            return cv.section_of(found.front().line).kind == SectionKind::education && !overlap(found, taken);
        });
    }
    location = location.empty() ? cv.find(quote, cv.all_lines()) : location;
    if (location.empty()) {
        check_flags.not_in_cv(field, quote);
    }
    return location;
}

/// The lines of an entry's parts; 0 for a part that is missing, or that the education has more than once.
struct EducationLines {
    int institution = 0;
    int degree = 0;
    int dates = 0;

    int name() const { return degree != 0 ? degree : institution; }
    bool has_name_on(int line) const { return line != 0 && (line == institution || line == degree); }
};

EducationLines lines_of(const CitedEducation& entry, const CvText& cv) {
    const auto sole_line = [&](std::string_view quote) {
        int line = 0;
        const TextLocation second = cv.find_where(quote, [&](const TextLocation& location) {
            return cv.section_of(location.front().line).kind == SectionKind::education &&
                   std::exchange(line, location.front().line) != 0;
        });
        return second.empty() ? line : 0;
    };
    return {sole_line(entry.institution), sole_line(entry.degree),
            cv.all_lines().holds(entry.dates_line) ? entry.dates_line : 0};
}

/// Whatever the layout, the entry whose one part comes first has its other part first too.
bool cross(std::pair<int, int> one, std::pair<int, int> other) {
    const bool are_known = std::min({one.first, one.second, other.first, other.second}) > 0;
    return are_known && ((one.first < other.first && one.second > other.second) ||
                         (one.first > other.first && one.second < other.second));
}

/// Dates that stand far off, among the jobs, beside others or with a neighbour are not surely this entry's.
const DateRange* sure_dates(const CitedEducation& entry, const EducationLines& own,
                            std::span<const EducationLines> neighbourhood, const CvText& cv) {
    const auto ranges = cv.dates_in({own.dates, own.dates});
    const Lines near{own.dates - 4, own.dates + 4};
    if (ranges.size() != 1 || ranges.front().in_work_history ||
        (cv.find(entry.institution, near).empty() && cv.find(entry.degree, near).empty())) {
        return nullptr;
    }
    const auto has_claim = [&](const EducationLines& other) {
        return &other != &own && (other.dates == own.dates || (other.dates == 0 && other.has_name_on(own.dates)) ||
                                  cross({own.name(), own.dates}, {other.name(), other.dates}));
    };
    return own.has_name_on(own.dates) || std::ranges::none_of(neighbourhood, has_claim) ? &ranges.front() : nullptr;
}

/// The school and the degree have changed places, or both are the words of a job.
bool reads_as_no_education(const CitedEducation& entry, const CvText& cv) {
    const Wording institution(entry.institution);
    const Wording degree(entry.degree);
    if (institution.has(WordTerm::school) || degree.has(WordTerm::degree)) {
        return false;
    }
    const auto is_only_at_work = [&](std::string_view quote) {
        const auto is_elsewhere = [&](const TextLocation& location) {
            return cv.section_of(location.front().line).kind != SectionKind::work;
        };
        return !cv.find(quote, cv.all_lines()).empty() && cv.find_where(quote, is_elsewhere).empty();
    };
    return (institution.has(WordTerm::degree) && degree.has(WordTerm::school)) ||
           (is_only_at_work(entry.institution) && degree.has(WordTerm::title) && !degree.has(WordTerm::study));
}

/// A university may go by its town's name, as in "BA, Oxford". A school does not, nor one that is named beside it.
bool is_town_for_school(const CitedEducation& entry, int line, const std::vector<CitedEducation>& all,
                        const CvText& cv) {
    constexpr int bachelor = 6;
    if (!is_only_a_place(entry.institution)) {
        return false;
    }
    const auto names_free_school = [&](int number) {
        const auto stands_here = [&](const CitedEducation& other) {
            return &other != &entry && !is_only_a_place(other.institution) &&
                   !cv.find(other.institution, {number, number}).empty();
        };
        return cv.all_lines().holds(number) && Wording(cv.line(number).text).has(WordTerm::school) &&
               std::ranges::none_of(all, stands_here);
    };
    return degree_facts(entry.degree).level < bachelor || !Wording(entry.institution).is(WordTerm::town) ||
           std::ranges::any_of(std::array{line - 1, line, line + 1}, names_free_school);
}

/// In a list of skills if it can be, and where it is junk only if it stands nowhere else.
TextLocation find_skill(std::string_view quote, const CvText& cv) {
    constexpr std::size_t most_tried = 20;
    const auto rank = [&](const TextLocation& location) {
        const SectionKind kind = cv.section_of(location.front().line).kind;
        return std::tuple(why_no_skill(location, cv).empty(), kind == SectionKind::skills, !is_for_roles(kind));
    };
    for (const auto& section : cv.outline().sections) {
        if (section.kind == SectionKind::skills) {
            TextLocation location = cv.find_exactly(quote, {section.first_line, section.last_line});
            if (!location.empty() && why_no_skill(location, cv).empty()) {
                return location;
            }
        }
    }
    TextLocation best;
    for (TextLocation tried; tried.size() < most_tried;) {
        TextLocation location = cv.find_exactly(quote, cv.all_lines(), tried);
        if (location.empty()) {
            break;
        }
        tried.insert(tried.end(), location.begin(), location.end());
        if (best.empty() || rank(location) > rank(best)) {
            best = std::move(location);
        }
    }
    return best;
}

}  // namespace

void copy_education(const std::vector<CitedEducation>& cited, const CvText& cv, Record& record,
                    CheckFlags& check_flags) {
    std::vector<EducationLines> lines(cited.size());
    std::ranges::transform(cited, lines.begin(), [&](const CitedEducation& entry) { return lines_of(entry, cv); });

    TextLocation taken;
    for (std::size_t index = 0; index < cited.size(); ++index) {
        const CitedEducation& entry = cited[index];
        const EducationLines& own = lines[index];
        const std::span neighbourhood(&lines[index > 0 ? index - 1 : 0],
                                      lines.data() + std::min(index + 2, lines.size()));
        TextLocation school = find_in_entry("institution", entry.institution, own.dates, taken, cv, check_flags);
        TextLocation whole = find_in_entry("degree", entry.degree, own.dates, taken, cv, check_flags);
        if (!school.empty() && is_town_for_school(entry, school.front().line, cited, cv)) {
            note_left_out(record, "institution", cv.text_at(std::exchange(school, {})), "is only a place");
        }
        Education education{unless_empty(cv.text_at(school)), unless_empty(cv.text_at(whole))};
        whole.insert(whole.end(), school.begin(), school.end());
        taken.insert(taken.end(), whole.begin(), whole.end());
        if (const DateRange* range = sure_dates(entry, own, neighbourhood, cv)) {
            (range->shape == RangeShape::lone ? education.end : education.start) = range->start.date;
            if (range->end) {
                education.end = range->end->date;
            }
            whole.insert(whole.end(), range->ranges.begin(), range->ranges.end());
        }
        education.lines = line_numbers(whole);
        if (reads_as_no_education(entry, cv)) {
            check_flags.flag_cv(FlagCode::mixed_up_education, std::nullopt,
                                fmt::format(R"(The CV does not seem to give "{}" as a degree from "{}".)", entry.degree,
                                            entry.institution));
        }
        if (education.institution || education.degree) {
            record.education.push_back(std::move(education));
        }
    }
}

void copy_skills(const std::vector<std::string>& cited, const CvText& cv, Record& record) {
    std::set<std::string> seen;
    for (const auto& quote : cited) {
        const TextLocation location = find_skill(quote, cv);
        std::string name = cv.text_at(location);
        if (name.empty() || !seen.insert(fold(name)).second) {
            continue;
        }
        if (const std::string_view why = why_no_skill(location, cv); !why.empty()) {
            note_left_out(record, "skill", name, why);
        } else {
            record.skills.push_back({.name = std::move(name), .lines = line_numbers(location)});
        }
    }
}

}  // namespace rolecall
