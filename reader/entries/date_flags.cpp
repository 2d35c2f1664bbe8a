#include "reader/entries/date_flags.hpp"

#include "record/outline/phones.hpp"

namespace rolecall::builtin {
namespace {

/// "June 20XX".
bool has_placeholder(const DateRange& range) {
    return !range.start.date || (range.shape == RangeShape::closed && !(range.end && range.end->date));
}

/// Whether a dash, before the dates (`step` is -1) or after them, joins them to what may be the rest of their range:
/// "Mar 2015 - Dec 20018", "2012/13 - 2016/17".
bool is_cut_short(const History& history, int date, int step) {
    const Tokens& tokens = history.zones.tokens;
    const Range own = tokens.dates[date];
    const Range line = tokens.of_line(tokens[own.first].at.line);
    const std::uint32_t marks = step < 0 ? tokens[own.first].before : tokens[own.end - 1].after;
    int word = step < 0 ? own.first - 1 : own.end;
    if (word < line.first || word >= line.end || (marks & (dash | hyphen)) == 0 || (marks & tab) != 0) {
        return false;
    }
    if (step > 0 && word + 1 < line.end && tokens[word].terms.has(DateTerm::month)) {
        ++word;
    }
    const std::size_t digits = digits_of(tokens[word].folded).size();
    return tokens[word].date >= 0 || (history.range(date).shape == RangeShape::lone && digits >= 3 && digits <= 5);
}

/// "Hotel Cape May 2016 - 2018": only the start has a month, and only a space parts it from a name.
bool may_open_with_name(const History& history, const Entry& entry) {
    const DateRange& range = history.range(entry.date);
    const int first = history.zones.tokens.dates[entry.date].first;
    const Token& month = history.zones.tokens[first];
    const int employer = entry.parts[Label::employer].span;
    return range.shape == RangeShape::closed && range.start.date->month != 0 && range.end->date->month == 0 &&
           month.shape != Shape::number && (month.before & separators) == date_edge && employer != none &&
           history.spans[employer].end() == first;
}

}  // namespace

std::optional<ReaderFlag> flag_about_dates(const History& history) {
    for (const Entry& entry : history.entries) {
        if (!entry.is_role || entry.date == none) {
            continue;
        }
        const auto flag = [&](const char* reason, const char* rule) {
            return ReaderFlag{history.line_of(entry), '"' + history.range(entry.date).written + "\" " + reason, rule};
        };
        if (has_placeholder(history.range(entry.date))) {
            return flag("holds a placeholder for a date.", "placeholder_date");
        }
        if (is_cut_short(history, entry.date, -1) || is_cut_short(history, entry.date, 1)) {
            return flag("may be only a part of the dates.", "broken_dates");
        }
        if (may_open_with_name(history, entry)) {
            return flag("may start with a word of the employer's name.", "month_or_name");
        }
    }
    return std::nullopt;
}

}  // namespace rolecall::builtin
