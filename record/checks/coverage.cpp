#include "record/checks/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace rolecall {
namespace {

/// A season, or a day and month in no order, says more than the year that is kept.
auto period_of(const DateRange& range) {
    return std::tuple(range.start.date, range.end ? range.end->date : std::nullopt, range.shape,
                      range.is_season || range.order_ambiguous ? folded_words(range.written) : "");
}

/// For a range with a role's very dates.
bool tells_again(const DateRange& range, const GroundedRole& role, const CvText& cv) {
    constexpr int head_lines = 2;
    const Lines near{range.start.line - head_lines, range.start.line + head_lines};
    const auto stands_near = [&](const TextLocation& name) {
        return name.empty() || !cv.find_exactly(cv.text_at(name), near, name).empty();
    };
    return stands_near(role.title) && stands_near(role.employer);
}

bool stands_on(const DateRange& range, const std::set<int>& lines) {
    return std::ranges::any_of(range.ranges,
                               [&](const TextRange& text_range) { return lines.contains(text_range.line); });
}

void insert_lines(Lines lines, std::set<int>& into) {
    for (int line = lines.first; line <= lines.last; ++line) {
        into.insert(line);
    }
}

}  // namespace

std::vector<DateRange> entries_set_aside(const Submission& submission, const std::vector<GroundedRole>& roles,
                                         const CvText& cv) {
    TextLocation used;
    std::map<decltype(period_of({})), const GroundedRole*> periods;
    std::set<int> explained;
    for (const auto& role : roles) {
        if (role.dates) {
            std::ranges::copy(role.dates->ranges, std::back_inserter(used));
            periods.emplace(period_of(*role.dates), &role);
        }
        insert_lines(role.heading, explained);
    }
    for (const auto& course : submission.education) {
        explained.insert(course.dates_line);
    }
    std::vector<DateRange> entries = work_history_dates(cv.outline());
    std::erase_if(entries, [&](const DateRange& range) {
        const auto told = periods.find(period_of(range));
        return stands_on(range, explained) || overlap(range.ranges, used) ||
               (told != periods.end() && tells_again(range, *told->second, cv));
    });
    return entries;
}

std::string listed_lines(const std::set<int>& lines) {
    return lines.empty() ? "none" : fmt::format("{}", fmt::join(lines, ", "));
}

std::string dated_entries_text(const Outline& outline, const std::set<int>* among) {
    std::set<int> lines;
    for (const auto& range : work_history_dates(outline)) {
        if (among == nullptr || among->contains(range.start.line)) {
            lines.insert(range.start.line);
        }
    }
    return "\nDated entries to account for, by line: " + listed_lines(lines) + '\n';
}

void check_coverage(const Submission& submission, const std::vector<GroundedRole>& roles, const CvText& cv,
                    CheckFlags& check_flags) {
    std::set<int> explained;
    for (const auto& role : roles) {
        insert_lines(role.lines, explained);
    }
    for (const auto& entry : submission.not_roles) {
        explained.insert(entry.line);
    }
    for (const auto& range : entries_set_aside(submission, roles, cv)) {
        if (!stands_on(range, explained)) {
            check_flags.fault(
                FlagCode::entry_not_covered, std::nullopt,
                fmt::format("The entry dated \"{}\" on line {} is neither a role nor listed in not_roles.",
                            range.written, range.start.line));
        }
    }
}

}  // namespace rolecall
