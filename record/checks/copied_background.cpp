#include "record/checks/copied_background.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "lexicon/wording.hpp"

namespace rolecall {
namespace {

Text copy_from_anywhere(std::string_view field, std::string_view quote, const CvText& cv, Findings& findings) {
    const Spot spot = cv.find(quote, cv.all_lines());
    if (spot.empty()) {
        findings.not_in_cv(field, quote);
    }
    return unless_empty(cv.text_at(spot));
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
        const Spot second = cv.find_where(quote, [&](const Spot& spot) {
            return cv.section_of(spot.front().line).kind == SectionKind::education &&
                   std::exchange(line, spot.front().line) != 0;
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
        const auto is_elsewhere = [&](const Spot& spot) {
            return cv.section_of(spot.front().line).kind != SectionKind::work;
        };
        return !cv.find(quote, cv.all_lines()).empty() && cv.find_where(quote, is_elsewhere).empty();
    };
    return (institution.has(WordTerm::degree) && degree.has(WordTerm::school)) ||
           (is_only_at_work(entry.institution) && degree.has(WordTerm::title) && !degree.has(WordTerm::study));
}

}  // namespace

std::vector<Education> copy_education(const std::vector<CitedEducation>& cited, const CvText& cv, Findings& findings) {
    std::vector<EducationLines> lines(cited.size());
    std::ranges::transform(cited, lines.begin(), [&](const CitedEducation& entry) { return lines_of(entry, cv); });

    std::vector<Education> entries;
    for (std::size_t index = 0; index < cited.size(); ++index) {
        const CitedEducation& entry = cited[index];
        const EducationLines& own = lines[index];
        const std::span neighbourhood(&lines[index > 0 ? index - 1 : 0],
                                      lines.data() + std::min(index + 2, lines.size()));
        Education education{copy_from_anywhere("institution", entry.institution, cv, findings),
                            copy_from_anywhere("degree", entry.degree, cv, findings)};
        if (const DateRange* range = sure_dates(entry, own, neighbourhood, cv)) {
            (range->shape == RangeShape::lone ? education.end : education.start) = range->start.date;
            if (range->end) {
                education.end = range->end->date;
            }
        }
        if (reads_as_no_education(entry, cv)) {
            findings.oddity(FlagCode::mixed_up_education, std::nullopt,
                            fmt::format(R"(The CV does not seem to give "{}" as a degree from "{}".)", entry.degree,
                                        entry.institution));
        }
        if (education.institution || education.degree) {
            entries.push_back(std::move(education));
        }
    }
    return entries;
}

std::vector<Skill> copy_skills(const std::vector<std::string>& cited, const CvText& cv) {
    std::vector<Skill> skills;
    std::set<std::string> seen;
    for (const auto& quote : cited) {
        const Text name = unless_empty(cv.text_at(cv.find_exactly(quote, cv.all_lines())));
        if (name && seen.insert(fold(*name)).second) {
            skills.push_back({*name});
        }
    }
    return skills;
}

}  // namespace rolecall
