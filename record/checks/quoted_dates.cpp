#include "record/checks/quoted_dates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// The mark itself; or more of the range around it ("since 2019"); or the very date that it stands for.
bool quotes_mark(std::string_view quote, const DateMark& mark, const DateRange& range) {
    const std::string said = padded_words(quote);
    const std::string own = padded_words(mark.text);
    if (said == own ||
        (said.find(own) != std::string::npos && padded_words(range.written).find(said) != std::string::npos)) {
        return true;
    }
    return mark.date && (trim(quote) == iso_text(*mark.date) || said == fmt::format("{}{} ", own, mark.date->year));
}

bool quotes_end(std::string_view quote, const DateRange& range) {
    switch (range.shape) {
        case RangeShape::closed:
            return range.end && quotes_mark(quote, *range.end, range);
        case RangeShape::open:
            return !has_digit(quote);
        case RangeShape::lone:
            return folded_words(quote).empty() || quotes_mark(quote, range.start, range);
    }
    return false;
}

/// A form or a sentence may give the two ends in words that code does not know for a pair.
std::optional<DateRange> joined_ends(const CitedRole& cited, std::span<const DateRange> ranges, const CvText& cv) {
    const auto lone = [&](std::string_view quote) {
        return std::ranges::find_if(ranges, [&](const DateRange& range) {
            const bool is_mention = !range.heads_entry && is_bullet(cv.line(range.start.line).text);
            return range.shape == RangeShape::lone && !is_mention && quotes_mark(quote, range.start, range);
        });
    };
    const auto start = lone(cited.start);
    const auto end = lone(cited.end);
    if (start == ranges.end() || end == ranges.end()) {
        return std::nullopt;
    }
    DateRange range = *start;
    range.shape = RangeShape::closed;
    range.end = end->start;
    range.written += " - " + end->written;
    range.stretches.insert(range.stretches.end(), end->stretches.begin(), end->stretches.end());
    range.order_ambiguous = start->order_ambiguous || end->order_ambiguous;
    return range;
}

/// A start that code can read, and "Present" in a language that it does not know: the likely reading, for a person.
std::optional<DateRange> open_in_other_words(const CitedRole& cited, std::span<const DateRange> ranges) {
    const auto start = std::ranges::find_if(ranges, [&](const DateRange& range) {
        return range.shape == RangeShape::lone && quotes_mark(cited.start, range.start, range);
    });
    if (start == ranges.end() || has_digit(cited.end)) {
        return std::nullopt;
    }
    DateRange range = *start;
    range.shape = RangeShape::open;
    return range;
}

/// "Until March 2020": a range with no start.
std::optional<DateRange> end_alone(const CitedRole& cited, std::span<const DateRange> ranges) {
    const auto end = std::ranges::find_if(ranges, [&](const DateRange& range) {
        return range.shape == RangeShape::lone && quotes_mark(cited.end, range.start, range);
    });
    if (end == ranges.end() || !folded_words(cited.start).empty()) {
        return std::nullopt;
    }
    DateRange range = *end;
    range.shape = RangeShape::closed;
    range.end = range.start;
    range.start.date.reset();
    return range;
}

std::string what_stands_there(std::span<const DateRange> ranges) {
    constexpr std::size_t most_shown = 6;
    std::string list;
    for (const auto& range : ranges.first(std::min(ranges.size(), most_shown))) {
        list += fmt::format(R"({} start "{}" and end "{}" on line {})", list.empty() ? "They have" : ";",
                            range.start.text, range.end ? range.end->text : "", range.start.line);
    }
    return list.empty() ? "They have no dates" : list;
}

/// One that dates an entry goes before a mention of the same dates.
std::optional<DateRange> quoted_range(const CitedRole& cited, std::span<const DateRange> ranges, const CvText& cv) {
    std::optional<DateRange> found;
    for (const auto& range : ranges) {
        const bool is_better = !found || (range.heads_entry && !found->heads_entry);
        if (is_better && quotes_mark(cited.start, range.start, range) && quotes_end(cited.end, range)) {
            found = range;
        }
    }
    return found ? found : joined_ends(cited, ranges, cv);
}

/// Words that stand in the lines but in no range are a shape of date unknown to code: not the reader's fault.
bool quotes_unknown_shape(const CitedRole& cited, Lines lines, const CvText& cv) {
    Spot known;
    for (const auto& range : cv.dates_in(lines)) {
        known.insert(known.end(), range.stretches.begin(), range.stretches.end());
    }
    const auto stands = [&](const std::string& quote) { return quote.empty() || !cv.find(quote, lines).empty(); };
    const auto is_unknown = [&](const std::string& quote) {
        return std::ranges::any_of(cv.find(quote, lines), [&](const Stretch& said) {
            return std::ranges::none_of(known, [&](const Stretch& read) {
                return read.line == said.line && read.begin <= said.begin && said.end <= read.end;
            });
        });
    };
    return stands(cited.start) && stands(cited.end) && (is_unknown(cited.start) || is_unknown(cited.end));
}

}  // namespace

void ground_dates(const CitedRole& cited, GroundedRole& role, const CvText& cv, Findings& findings) {
    if (folded_words(cited.start).empty() && folded_words(cited.end).empty()) {
        return;
    }
    const auto ranges = cv.dates_in(role.lines);
    role.dates = quoted_range(cited, ranges, cv);
    if (role.dates) {
        return;
    }
    role.dates = end_alone(cited, ranges);
    const std::string quoted = fmt::format(R"(The start "{}" and end "{}")", cited.start, cited.end);
    const auto [first, last] = role.lines;
    if (role.dates) {
        findings.oddity(FlagCode::no_start, role.index,
                        fmt::format("Line {} gives the role an end, but no start.", role.dates->start.line));
    } else if (quotes_unknown_shape(cited, role.lines, cv)) {
        role.has_unread_date = true;
        role.dates = open_in_other_words(cited, ranges);
        findings.oddity(FlagCode::unread_date, role.index,
                        fmt::format("{} on lines {}-{} could not be read as dates.", quoted, first, last));
    } else {
        findings.fault(
            FlagCode::dates_not_in_lines, role.index,
            fmt::format("{} are not a range of lines {}-{}. {}.", quoted, first, last, what_stands_there(ranges)));
    }
}

}  // namespace rolecall
