#include "record/checks/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace rolecall {
namespace {

auto period_of(const DateRange& range) {
    return std::tuple(range.start.date, range.end ? range.end->date : std::nullopt, range.shape);
}

bool stands_on(const DateRange& range, const std::set<int>& lines) {
    return std::ranges::any_of(range.stretches, [&](const Stretch& stretch) { return lines.contains(stretch.line); });
}

void insert_lines(Lines lines, std::set<int>& into) {
    for (int line = lines.first; line <= lines.last; ++line) {
        into.insert(line);
    }
}

}  // namespace

std::vector<DateRange> entries_set_aside(const Submission& submission, const std::vector<GroundedRole>& roles,
                                         const CvText& cv) {
    Spot used;
    std::set<decltype(period_of({}))> periods;
    std::set<int> explained;
    for (const auto& role : roles) {
        if (role.dates) {
            std::ranges::copy(role.dates->stretches, std::back_inserter(used));
            periods.insert(period_of(*role.dates));
        }
        insert_lines(role.heading, explained);
    }
    for (const auto& course : submission.education) {
        explained.insert(course.dates_line);
    }
    std::vector<DateRange> entries = work_history_dates(cv.outline());
    // A role's very dates, elsewhere, are that job told again.
    std::erase_if(entries, [&](const DateRange& range) {
        return periods.contains(period_of(range)) || stands_on(range, explained) || overlap(range.stretches, used);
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
                    Findings& findings) {
    std::set<int> explained;
    for (const auto& role : roles) {
        insert_lines(role.lines, explained);
    }
    for (const auto& entry : submission.not_roles) {
        explained.insert(entry.line);
    }
    for (const auto& range : entries_set_aside(submission, roles, cv)) {
        if (!stands_on(range, explained)) {
            findings.fault(FlagCode::entry_not_covered, std::nullopt,
                           fmt::format("The entry dated \"{}\" on line {} is neither a role nor listed in not_roles.",
                                       range.written, range.start.line));
        }
    }
}

}  // namespace rolecall
