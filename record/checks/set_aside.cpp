#include "record/checks/set_aside.hpp"

#include <algorithm>

#include "lexicon/wording.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

bool names_title(const Wording& wording) {
    for (std::size_t place = 0; place < wording.size(); ++place) {
        if (wording.covers(place, WordTerm::title) && !wording.covers(place, WordTerm::career_break)) {
            return true;
        }
    }
    return false;
}

/// The words for it stand beside the dates, and not in a description or with the dates of a neighbour.
bool is_career_break(const DateRange& range, const CvText& cv) {
    const int own = range.start.line;
    const auto names_break = [&](int line) {
        return cv.all_lines().holds(line) && cv.dates_in({line, line}).size() == (line == own ? 1 : 0) &&
               (line == own || !is_bullet(cv.line(line).text)) && names_career_break(cv.line(line).text);
    };
    return !names_title(Wording(cv.line(own).text)) &&
           (names_break(own - 1) || names_break(own) || names_break(own + 1));
}

/// A block's range stands at the employer's heading, and starts with one of the roles that it heads.
bool is_employer_block(const DateRange& range, const Reading& reading) {
    return std::ranges::any_of(reading.grounded, [&](const GroundedRole& role) {
        return role.heading.first > 0 && std::abs(role.heading.first - range.start.line) <= 1 && role.dates &&
               role.dates->start.date && range.start.date && are_compatible(*role.dates->start.date, *range.start.date);
    });
}

}  // namespace

std::optional<EntryKind> set_aside_as(const DateRange& range, const Reading& reading) {
    const auto& entries = reading.submission.not_roles;
    const auto entry = std::ranges::find_first_of(entries, range.stretches, {}, &OtherEntry::line, &Stretch::line);
    const auto has_these_dates = [&](const GroundedRole& role) {
        return role.dates && overlap(role.dates->stretches, range.stretches);
    };
    if (entry == entries.end() || std::ranges::any_of(reading.grounded, has_these_dates)) {
        return std::nullopt;
    }
    return entry->kind;
}

bool is_rightly_set_aside(const DateRange& range, const Reading& reading, const CvText& cv) {
    const auto kind = set_aside_as(range, reading);
    return (kind == EntryKind::career_break && is_career_break(range, cv)) ||
           (kind == EntryKind::employer_block && is_employer_block(range, reading));
}

}  // namespace rolecall
