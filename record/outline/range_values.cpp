#include "record/outline/range_values.hpp"

#include <utility>

namespace rolecall::dates {
namespace {

/// A two-digit year may lie this far ahead, as the end of a contract or a degree does.
constexpr int years_ahead = 8;
constexpr int earliest_lone_year = 1940;

void note_habits(const WrittenRange& range, const WrittenDate& written, Conventions& conventions) {
    const auto [year, second, first] = written.date;
    if (written.day_month_sign != 0 && written.year != YearForm::missing) {
        conventions.day_first = conventions.day_first || (first > 12 && second <= 12);
        conventions.month_first = conventions.month_first || (second > 12 && first <= 12);
    }
    if (written.is_year_first && second != 0 && first == 0) {
        conventions.year_first_months =
            conventions.year_first_months || second <= year - 2000 || range.finish.has_value();
    }
}

/// The date with its century and its day and month in order; where the order is unknown, with neither.
PartialDate settled(const WrittenDate& written, const Conventions& conventions, bool& order_ambiguous) {
    PartialDate date = written.date;
    if (written.year == YearForm::bare || written.year == YearForm::marked) {
        const int latest = conventions.as_of.year + years_ahead;
        date.year = latest - (latest - date.year) % 100;
    }
    if (written.day_month_sign == 0 || date.day > 12 || date.day == date.month) {
        return date;
    }
    const bool only_month_first = conventions.month_first && !conventions.day_first;
    const bool only_day_first = conventions.day_first && !conventions.month_first;
    if (date.month > 12 || only_month_first) {
        std::swap(date.day, date.month);
    } else if (!only_day_first && written.day_month_sign != '.') {
        order_ambiguous = true;
        return {date.year};
    }
    return date;
}

std::vector<TextRange> ranges_of(Tokens tokens, std::size_t begin, std::size_t end) {
    std::vector<TextRange> ranges;
    for (const auto& token : tokens.subspan(begin, end - begin)) {
        if (ranges.empty() || ranges.back().line != token.at.line) {
            ranges.push_back(token.at);
        }
        ranges.back().end = token.at.end;
    }
    return ranges;
}

std::string text_of(const std::vector<TextRange>& ranges, const Document& document) {
    std::string text;
    for (const auto& [line, begin, end] : ranges) {
        text.append(" ").append(document.lines[static_cast<std::size_t>(line - 1)].text, begin, end - begin);
    }
    return collapse_spaces(text);
}

DateMark date_mark_of(const WrittenDate& written, Tokens tokens, const Document& document) {
    const auto ranges = ranges_of(tokens, written.begin, written.end);
    return {ranges.front().line, ranges.front().begin, ranges.front().end, text_of(ranges, document)};
}

/// "Nov - Feb 2019" starts in 2018, and "1998-02" ends in 2002.
void share_year(const WrittenRange& written, PartialDate& start, PartialDate& end) {
    if (written.start.year == YearForm::missing) {
        start.month = start.day != 0 && start.month == 0 ? end.month : start.month;
        start.year = end.year - (start.month > end.month && end.month != 0 ? 1 : 0);
    } else if (written.finish->year == YearForm::bare && end.month == 0) {
        end.year = start.year + (end.year % 100 - start.year % 100 + 100) % 100;
    }
}

}  // namespace

Conventions conventions_of(const std::vector<std::vector<Token>>& lines, PartialDate as_of) {
    Conventions conventions{.as_of = as_of};
    for (const auto& tokens : lines) {
        for (std::size_t at = 0; at < tokens.size();) {
            const auto range = range_at(tokens, at, true);
            at = range ? range->end : at + 1;
            if (range) {
                note_habits(*range, range->start, conventions);
                note_habits(*range, range->finish.value_or(range->start), conventions);
            }
        }
    }
    return conventions;
}

std::optional<DateRange> value_of(const WrittenRange& range, Tokens tokens, const Document& document,
                                  const Conventions& conventions) {
    DateRange value{.shape = range.shape, .start = date_mark_of(range.start, tokens, document)};
    value.ranges = ranges_of(tokens, range.begin, range.end);
    value.written = text_of(value.ranges, document);
    value.is_season = range.start.is_season;
    if (range.finish) {
        value.end = date_mark_of(*range.finish, tokens, document);
    }
    // Where a CV has both orders, a range's own ends still settle each other.
    Conventions own{.as_of = conventions.as_of};
    note_habits(range, range.start, own);
    note_habits(range, range.finish.value_or(range.start), own);
    const Conventions& order = own.day_first != own.month_first ? own : conventions;
    PartialDate start = settled(range.start, order, value.order_ambiguous);
    bool has_start = range.start.year != YearForm::placeholder;
    if (range.shape == RangeShape::closed && range.finish->year != YearForm::placeholder) {
        PartialDate end = settled(*range.finish, order, value.order_ambiguous);
        share_year(range, start, end);
        value.end->date = end;
    } else {
        has_start = has_start && range.start.year != YearForm::missing;
    }
    value.start.date = has_start ? std::optional(start) : std::nullopt;

    const bool is_plausible = range.shape != RangeShape::lone ||
                              (start.year >= earliest_lone_year && start.year <= conventions.as_of.year + years_ahead);
    const bool has_valid_end = !value.end || !value.end->date || is_valid(*value.end->date);
    return has_valid_end && (!has_start || (is_valid(start) && is_plausible)) ? std::optional(value) : std::nullopt;
}

}  // namespace rolecall::dates
