#include "record/outline/range_forms.hpp"

#include <vector>

namespace rolecall::dates {
namespace {

const Token& token_at(Tokens tokens, std::size_t at) {
    static const Token edge{.sign = '\t'};
    return at < tokens.size() ? tokens[at] : edge;
}

bool is_year_alone(const WrittenDate& date) {
    return date.date.month == 0 && date.date.day == 0 && !date.is_season;
}

bool is_in_digits(Tokens tokens, const WrittenDate& date) {
    return tokens[date.begin].digits > 0 && tokens[date.end - 1].sign + tokens[date.end - 1].digits > 0 &&
           (date.end - date.begin == 1 || tokens[date.begin + 1].sign != 0);
}

/// Whether it could be a date with no range around it.
bool stands_alone(const WrittenDate& date) {
    return date.year != YearForm::missing && (date.year != YearForm::bare || date.date.day != 0);
}

/// Not the tail of a sum, a code or a telephone number.
bool starts_cleanly(Tokens tokens, std::size_t at) {
    if (at == 0 || tokens[at].spaced || tokens[at].is_word()) {
        return true;
    }
    const Token& before = tokens[at - 1];
    if (before.sign == 0) {
        // A space lost after a name, before a year or a month's number.
        const bool has_year =
            tokens[at].digits == 4 || (token_at(tokens, at + 1).sign != 0 && token_at(tokens, at + 2).digits == 4);
        return before.is_word() &&
               before.folded.size() > (tokens[at].digits == 4 && token_at(tokens, at + 1).sign != '-' ? 3 : 1) &&
               has_year;
    }
    const bool follows_number = at >= 2 && tokens[at - 2].digits > 0 && !before.spaced;
    return before.sign != '$' && before.sign != '#' && before.sign != '+' &&
           (!follows_number || before.sign == '(' || before.sign == '?');
}

bool ends_cleanly(Tokens tokens, std::size_t end) {
    const Token& next = token_at(tokens, end);
    if (next.spaced || tokens[end - 1].digits == 0 || next.digits == 4) {
        return true;
    }
    const Token& after = token_at(tokens, end + 1);
    const bool goes_on = after.digits > 0 && !after.spaced && next.sign != '(' && next.sign != ',';
    return next.is_word() ? next.folded.size() > 3 : next.sign != '%' && next.sign != '+' && !goes_on;
}

struct RangeMark {
    std::size_t end = 0;
    bool is_written = false;
    bool is_slash = false;
};

/// "-", "to", "- to", "To:", with the tabs around them.
RangeMark mark_at(Tokens tokens, std::size_t at) {
    RangeMark mark{.end = at};
    if (token_at(tokens, at).sign == '/') {
        return {.end = at + 1, .is_slash = true};
    }
    for (std::size_t next = at; next < tokens.size() && next < at + 5; ++next) {
        const Token& token = tokens[next];
        const bool ends_dots = token.sign == '.' && next > at && tokens[next - 1].sign == '.';
        if (ends_dots || token.sign == '-' || token.sign == '_' || token.sign == '=' || token.sign == '>' ||
            token.terms.has(DateTerm::until) ||
            (mark.is_written && (token.sign == ':' || token.terms.has(DateTerm::filler)))) {
            mark = {.end = next + 1, .is_written = true};
        } else if (token.sign != '\t' && (next != at || (token.sign != ',' && token.sign != '.'))) {
            break;
        }
    }
    return mark;
}

/// Whether a start with no year can take the rest from this end: "Jun - Aug 2019", "03 - 05/2019", "1 - 15 May 2020".
bool completes(Tokens tokens, const WrittenDate& start, const WrittenDate& finish) {
    if (start.is_season || finish.is_season) {
        return finish.is_season && !is_in_digits(tokens, start);
    }
    if (start.date.month == 0) {
        return finish.date.day != 0 && finish.day_month_sign == 0 && !finish.is_year_first;
    }
    if (is_in_digits(tokens, start) && start.date.day == 0) {
        return finish.date.day == 0 && finish.date.month > start.date.month && is_in_digits(tokens, finish) &&
               !finish.is_year_first;
    }
    return finish.date.month != 0 && (start.date.day != 0) == (finish.date.day != 0) &&
           start.day_month_sign == finish.day_month_sign;
}

bool can_close(Tokens tokens, const WrittenDate& start, const RangeMark& mark, const WrittenDate& finish) {
    if (finish.year == YearForm::missing || !ends_cleanly(tokens, finish.end)) {
        return false;
    }
    if (start.year == YearForm::missing) {
        const bool is_marked = mark.is_written || (mark.is_slash && tokens[start.begin].is_word());
        return is_marked && (finish.year != YearForm::bare || tokens[finish.begin].is_word()) &&
               completes(tokens, start, finish);
    }
    if (start.year == YearForm::bare && (is_year_alone(start) || (start.date.day == 0 && finish.date.day != 0))) {
        return false;
    }
    if (finish.year == YearForm::bare && is_year_alone(finish)) {
        const int years_later = (finish.date.year - start.date.year % 100 + 100) % 100;
        return (mark.is_written || mark.is_slash) && start.date.month == 0 && years_later >= 1 && years_later <= 40 &&
               !token_at(tokens, finish.end).terms.has(DateTerm::duration);
    }
    if (mark.is_written) {
        return true;
    }
    // With no mark: the cells of a table, or a dash that the file lost.
    const bool are_alike = is_year_alone(start) == is_year_alone(finish) && stands_alone(start) && stands_alone(finish);
    return are_alike && start.date.year <= finish.date.year &&
           (!mark.is_slash || is_year_alone(start) || tokens[start.end].spaced);
}

/// The number in "Head of Year 10, May 2016" or "Driver Class 2 May 2016" ends a name, and is no day.
bool opens_with_grade(Tokens tokens, const WrittenRange& range) {
    const std::size_t at = range.start.begin;
    const Token& next = token_at(tokens, at + 1);
    const bool is_bare_day =
        tokens[at].digits > 0 && range.start.date.day != 0 && (next.sign == ',' || next.terms.has(DateTerm::month));
    if (at == 0 || at != range.begin || !is_bare_day || !tokens[at - 1].is_word()) {
        return false;
    }
    const bool ends_without_day = range.shape == RangeShape::closed && range.finish->date.day == 0;
    return next.sign == ',' || ends_without_day || tokens[at - 1].terms.has({WordTerm::grade, DateTerm::duration});
}

/// The last word of "Slaughter and May, 2016 - 2021" or "Ann Summers 2016 - 2021" is no month or season.
bool opens_with_name(Tokens tokens, const WrittenRange& range) {
    const std::size_t at = range.start.begin;
    if (at == 0 || at != range.begin || !tokens[at].is_word() || !tokens[at - 1].is_word() ||
        range.start.year != YearForm::full || !range.finish) {
        return false;
    }
    const bool ends_in_year = range.shape == RangeShape::closed && is_year_alone(*range.finish);
    const bool is_set_off = token_at(tokens, at + 1).sign == ',';
    const bool is_joined_on = tokens[at - 1].terms.has({CueTerm::also, WordTerm::name_particle});
    return (is_joined_on && is_set_off) ||
           (ends_in_year && (is_joined_on || is_set_off ||
                             (range.start.is_season && range.finish->date.year > range.start.date.year + 1)));
}

/// Adds each way in which a range may go on from its start.
void add_ranges(Tokens tokens, WrittenRange range, bool says_since, std::vector<WrittenRange>& ranges) {
    const WrittenDate& start = range.start;
    const RangeMark mark = mark_at(tokens, start.end);
    const Token& after_mark = token_at(tokens, mark.end);
    const bool has_filler = mark.end < tokens.size() && (after_mark.sign == '\t' || after_mark.sign == '?');
    const std::size_t next = mark.end + (has_filler ? 1 : 0);
    for (const auto& finish : dates_at(tokens, next)) {
        if (can_close(tokens, start, mark, finish)) {
            ranges.push_back({range.begin, finish.end, RangeShape::closed, start, finish});
        }
    }
    if (start.year == YearForm::missing || (start.year == YearForm::bare && is_year_alone(start))) {
        return;
    }
    const Token& word = token_at(tokens, next);
    if (word.terms.has(DateTerm::open_end) &&
        (mark.is_written || range.begin == 0 || !token_at(tokens, next + 1).is_word() ||
         word.folded.find(' ') != std::string::npos)) {
        ranges.push_back({range.begin, next + 1, RangeShape::open, start, WrittenDate{.begin = next, .end = next + 1}});
    }
    const bool ends_in_dash = mark.is_written && tokens[mark.end - 1].sign == '-' && tokens[start.end].sign != '\t';
    if (ends_in_dash && std::string_view("\t)]|,.:").find(after_mark.sign) != std::string_view::npos) {
        ranges.push_back({range.begin, mark.end, RangeShape::open, start});
    }
    if (ends_cleanly(tokens, start.end) && (says_since || stands_alone(start))) {
        ranges.push_back({range.begin, start.end, says_since ? RangeShape::open : RangeShape::lone, start});
    }
}

}  // namespace

std::optional<WrittenRange> range_at(Tokens tokens, std::size_t at, bool year_first_months) {
    std::size_t first = at;
    // A word in the cell before is a label only if it has that cell to itself.
    const bool ends_other_cell = token_at(tokens, at + 1).sign == '\t' && at > 0 && tokens[at - 1].sign != '\t';
    const bool says_since = tokens[at].terms.has(DateTerm::since) && !ends_other_cell;
    if (says_since || (tokens[at].terms.has(DateTerm::from) && !ends_other_cell)) {
        ++first;
        while (first < tokens.size() && first < at + 3 &&
               (tokens[first].sign == ':' || tokens[first].sign == '-' || tokens[first].sign == '\t' ||
                tokens[first].terms.has(DateTerm::filler))) {
            ++first;
        }
    }
    if (first >= tokens.size() || !starts_cleanly(tokens, first)) {
        return std::nullopt;
    }
    std::vector<WrittenRange> ranges;
    for (const auto& start : dates_at(tokens, first)) {
        add_ranges(tokens, {.begin = at, .start = start}, says_since, ranges);
    }
    const auto is_preferred = [&](const WrittenRange& range) {
        return range.start.is_year_first == (year_first_months || says_since);
    };
    std::optional<WrittenRange> best;
    for (const auto& range : ranges) {
        if (!best || range.end > best->end || (range.end == best->end && is_preferred(range) && !is_preferred(*best))) {
            best = range;
        }
    }
    return best && (opens_with_grade(tokens, *best) || opens_with_name(tokens, *best)) ? std::nullopt : best;
}

}  // namespace rolecall::dates
