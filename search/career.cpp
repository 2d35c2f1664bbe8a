#include "search/career.hpp"

#include <algorithm>

#include "search/postings.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

/// A year alone stands for its middle.
int month_number(PartialDate date) {
    return 12 * date.year + (date.month == 0 ? 6 : date.month);
}

/// The last first.
std::vector<int> calendar_months(const Role& role, PartialDate as_of) {
    constexpr std::size_t longest_role = 720;
    std::vector<int> months;
    if (role.start) {
        const int first = month_number(*role.start);
        const int last = month_number(role.end.value_or(role.is_current ? as_of : *role.start));
        for (int month = last; month >= first && months.size() < longest_role; --month) {
            months.push_back(month);
        }
    }
    return months;
}

Citation cite_title(const Role& role, const std::vector<WorkLine>& lines) {
    const Phrases title{phrase_of(role.title.value_or(""))};
    for (const auto& line : lines) {
        if (std::ranges::count(role.evidence, line.number, &Evidence::line) > 0 && holds(line.phrase, title)) {
            return {line.number};
        }
    }
    return {role.evidence.empty() ? std::nullopt : std::optional(role.evidence.front().line), role.title.value_or("")};
}

std::vector<Position> positions_in(const Record& record, const std::vector<WorkLine>& lines) {
    std::vector<Position> positions;
    std::vector<int> worked;
    for (const auto& role : record.roles) {
        if (names_career_break(role.title.value_or(role.employer.value_or("")))) {
            continue;
        }
        Position position{.title = role.title.value_or(""),
                          .months = calendar_months(role, record.experience.as_of),
                          .citation = cite_title(role, lines)};
        const auto take = [&](const auto& occupation, double certainty) {
            position.occupation = occupation.id;
            position.code = occupation.code.value_or("");
            position.certainty = certainty;
        };
        if (role.occupation) {
            take(*role.occupation, 1);
        } else if (role.nearest_occupation) {
            take(*role.nearest_occupation, role.nearest_occupation->score);
        }
        worked.insert(worked.end(), position.months.begin(), position.months.end());
        positions.push_back(std::move(position));
    }
    std::ranges::sort(worked, std::greater());
    worked.erase(std::ranges::unique(worked).begin(), worked.end());
    for (auto& position : positions) {
        for (int& month : position.months) {
            month = static_cast<int>(std::ranges::lower_bound(worked, month, std::greater()) - worked.begin());
        }
    }
    return positions;
}

Credential credential(const std::string& name, const Text& id, const std::vector<int>& lines, int level = 0) {
    return {
        phrase_of(name), id.value_or(""), level, {lines.empty() ? std::nullopt : std::optional(lines.front()), name}};
}

}  // namespace

Career career_of(const Record& record, std::vector<WorkLine> lines) {
    Career career{.positions = positions_in(record, lines)};
    career.lines = std::move(lines);
    for (const auto& skill : record.skills) {
        career.skills.push_back(credential(skill.name, skill.id, skill.lines));
    }
    for (const auto& certificate : record.certifications) {
        career.certificates.push_back(credential(certificate.name, {}, certificate.lines));
    }
    for (const auto& language : record.languages) {
        career.languages.push_back(credential(language.name, language.code, language.lines));
    }
    for (const auto& course : record.education) {
        if (course.level) {
            career.degrees.push_back(credential(course.degree.value_or(""), {}, course.lines, *course.level));
        }
    }
    return career;
}

}  // namespace rolecall::search
