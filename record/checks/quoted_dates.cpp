#include "record/checks/quoted_dates.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "lexicon/wording.hpp"
#include "record/checks/misreadings.hpp"
#include "record/checks/period.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/word_pieces.hpp"

namespace rolecall {
namespace {

/// With a space at each end, so that one such text is found in another only as whole pieces.
std::string padded_pieces(std::string_view text) {
    std::string padded = " ";
    for (const auto& piece : word_pieces(text)) {
        padded += piece.folded + ' ';
    }
    return padded;
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// A quoted end, prepared once for the many ranges that a line may hold.
struct QuotedEnd {
    std::string_view text;
    std::string said = padded_pieces(text);

    bool is_empty() const { return said.size() == 1; }

    /// The mark itself; or more of the range around it ("since 2019"); or the very date that it stands for.
    bool is(const DateMark& mark, const DateRange& range) const {
        const std::string own = padded_pieces(mark.text);
        return said == own || (contains(said, own) && contains(padded_pieces(range.written), said)) ||
               (mark.date &&
                (trim(text) == iso_text(*mark.date) || said == fmt::format("{}{} ", own, mark.date->year)));
    }
};

bool is_quoted(const DateRange& range, const QuotedEnd& start, const QuotedEnd& end) {
    if (!start.is(range.start, range)) {
        return false;
    }
    switch (range.shape) {
        case RangeShape::closed:
            return range.end &&
                   (end.is_empty() ? start.said == padded_pieces(range.written) : end.is(*range.end, range));
        case RangeShape::open:
            return !has_digit(end.text);
        case RangeShape::lone:
            return end.is_empty() || end.is(range.start, range);
    }
    return false;
}

/// One that dates an entry goes before a mention of the same dates.
std::optional<DateRange> quoted_range(std::span<const DateRange> ranges, const QuotedEnd& start, const QuotedEnd& end) {
    const DateRange* found = nullptr;
    for (const auto& range : ranges) {
        if ((found == nullptr || range.heads_entry) && is_quoted(range, start, end)) {
            found = &range;
            if (range.heads_entry) {
                break;
            }
        }
    }
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

/// A form or a sentence may give the two ends in words that code does not know for a pair.
std::optional<DateRange> joined_ends(std::span<const DateRange> ranges, const QuotedEnd& start, const QuotedEnd& end) {
    const auto lone = [&](const QuotedEnd& quote) {
        return std::ranges::find_if(ranges, [&](const DateRange& range) {
            return range.shape == RangeShape::lone && quote.is(range.start, range);
        });
    };
    const auto first = lone(start);
    const auto last = lone(end);
    if (first == ranges.end() || last == ranges.end()) {
        return std::nullopt;
    }
    DateRange range = *first;
    range.shape = RangeShape::closed;
    range.end = last->start;
    range.written += " - " + last->written;
    range.ranges.insert(range.ranges.end(), last->ranges.begin(), last->ranges.end());
    range.order_ambiguous = first->order_ambiguous || last->order_ambiguous;
    return range;
}

/// "Until March 2020".
bool follows_until(const DateRange& range, const CvText& cv) {
    constexpr std::size_t reach_bytes = 24;
    const auto [line, begin, end] = range.ranges.front();
    const auto before =
        std::string_view(cv.line(line).text).substr(0, begin).substr(begin - std::min(begin, reach_bytes));
    const Wording wording(before.substr(before.rfind('\t') + 1));
    // A word of one or two letters has too many other meanings.
    return wording.ends_with(DateTerm::until) && wording.words().back().folded.size() > 2 && before.ends_with(' ') &&
           before.size() > 2 && !holds_any(before.substr(before.size() - 2), {",", "|"});
}

/// "2016 óta", "2016 (ongoing)": a word that code does not know may open a lone date.
bool has_small_word_beside(const DateRange& range, const CvText& cv) {
    constexpr std::size_t reach_bytes = 24;
    const auto [line, begin, end] = range.ranges.back();
    const std::string_view text = cv.line(line).text;
    const std::string_view before = text.substr(0, begin).substr(begin - std::min(begin, reach_bytes));
    const std::string_view after = text.substr(end, reach_bytes);
    const auto words_before = words_of(before.substr(before.rfind('\t') + 1));
    const auto words_after = words_of(after.substr(0, after.find('\t')));
    return (!words_after.empty() &&
            (starts_lower_case(after.substr(words_after.front().begin)) || after.starts_with(" ("))) ||
           (!words_before.empty() &&
            starts_lower_case(before.substr(before.rfind('\t') + 1 + words_before.back().begin)));
}

/// Whether the reader's period is another time than code's, and not just finer or coarser.
bool contradicts(const Period& period, const DateRange& range) {
    const auto differ = [](std::optional<PartialDate> a, std::optional<PartialDate> b) {
        return a && b && !are_compatible(*a, *b);
    };
    return differ(period.start, range.start.date) || differ(period.end, range.end ? range.end->date : std::nullopt);
}

/// Where the two quoted ends stand.
struct QuotedLocations {
    TextLocation start;
    TextLocation end;

    TextLocation both() const {
        TextLocation all = start;
        all.insert(all.end(), end.begin(), end.end());
        std::ranges::sort(all);
        return all;
    }
};

std::optional<QuotedLocations> locations_of(const QuotedEnd& start, const QuotedEnd& end, Lines lines,
                                            const CvText& cv) {
    QuotedLocations locations{cv.find(start.text, lines)};
    // "19" or "Present" may stand in the lines more than once; the end is the one that follows the start.
    const TextLocation before = locations.start.empty()
                                    ? TextLocation()
                                    : TextLocation{{locations.start.back().line, 0, locations.start.back().end}};
    locations.end = cv.find(end.text, {before.empty() ? lines.first : before.front().line, lines.last}, before);
    if (locations.end.empty()) {
        locations.end = cv.find(end.text, lines, locations.start);
    }
    return locations.start.empty() == start.is_empty() && locations.end.empty() == end.is_empty()
               ? std::optional(locations)
               : std::nullopt;
}

/// Whether the quotes leave out a part of a range that they touch: its month, or its end. A name may claim that part,
/// as "Cape May" does before "2016 - 2021", and what wraps to another line may be no part of it.
bool cuts_range(const TextLocation& quoted, const CitedRole& cited, const CvText& cv) {
    const std::string names = padded_pieces(fmt::format("{} {} {}", cited.title, cited.employer, cited.location));
    const auto is_cut = [&](const DateMark& mark) {
        const std::string_view text = std::string_view(cv.line(mark.line).text).substr(0, mark.end).substr(mark.begin);
        return std::ranges::count(quoted, mark.line, &TextRange::line) > 0 && mark.date &&
               std::ranges::any_of(word_pieces(text), [&](const WordPiece& piece) {
                   return !overlap({{mark.line, mark.begin + piece.begin, mark.begin + piece.end}}, quoted) &&
                          !contains(names, ' ' + piece.folded + ' ');
               });
    };
    return std::ranges::any_of(cv.dates_in({quoted.front().line, quoted.back().line}), [&](const DateRange& range) {
        return overlap(range.ranges, quoted) && (is_cut(range.start) || (range.end && is_cut(*range.end)));
    });
}

DateRange range_of(const Period& period, const QuotedLocations& locations, const CvText& cv) {
    const TextLocation all = locations.both();
    const auto mark = [&](const TextLocation& where, std::optional<PartialDate> date) {
        const TextRange& first = where.empty() ? all.front() : where.front();
        return DateMark{first.line, first.begin, first.end, cv.text_at(where), date};
    };
    DateRange range{.shape = period.is_open ? RangeShape::open : RangeShape::closed,
                    .start = mark(locations.start, period.start),
                    .end = mark(locations.end, period.end),
                    .ranges = all};
    const bool has_both = !locations.start.empty() && !locations.end.empty();
    range.written = range.start.text + (has_both ? " - " : "") + range.end->text;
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

class DateGrounder {
public:
    DateGrounder(const Submission& submission, GroundedRole& role, const CvText& cv, CheckFlags& check_flags)
        : misreadings_(submission.misreadings),
          cited_(submission.roles[role.index]),
          role_(role),
          cv_(cv),
          check_flags_(check_flags) {}

    bool has_quotes() const { return !start_.is_empty() || !end_.is_empty(); }

    bool take_range(Lines lines) {
        const auto ranges = cv_.dates_in(lines);
        role_.dates = quoted_range(ranges, start_, end_);
        role_.dates = role_.dates ? role_.dates : joined_ends(ranges, start_, end_);
        if (take_end_alone(ranges)) {
            return true;
        }
        if (role_.dates && period_) {
            const int line = role_.dates->start.line;
            const bool may_be_open =
                period_->is_open && role_.dates->shape == RangeShape::lone && has_small_word_beside(*role_.dates, cv_);
            if (may_be_open || contradicts(*period_, *role_.dates) || as_seen(cited_.start, line) != cited_.start ||
                as_seen(cited_.end, line) != cited_.end) {
                take_period({line, std::max(line, role_.dates->ranges.back().line)});
            }
        }
        return role_.dates.has_value();
    }

    /// False where the quotes are not there to be read.
    bool take_period(Lines lines) {
        const auto locations = locations_of(start_, end_, lines, cv_);
        if (!locations || cuts_range(locations->both(), cited_, cv_)) {
            return false;
        }
        const int line = locations->both().front().line;
        const std::string start = as_seen(cited_.start, line);
        const std::string end = as_seen(cited_.end, line);
        const std::string quoted = fmt::format(R"(The start "{}" and end "{}" on line {})", start, end, line);
        if (period_ && is_borne_out(*period_, start, end)) {
            role_.dates = range_of(*period_, *locations, cv_);
            check_flags_.unconfirmed.push_back(
                {{FlagCode::unread_date, Severity::review, role_.index,
                  fmt::format("{} are read as {} by a model, and not by code.", quoted, cited_.period),
                  "dates_by_model"},
                 line,
                 start != cited_.start || end != cited_.end});
        } else if (!role_.dates) {
            role_.dates = range_of({}, *locations, cv_);
            check_flags_.flag_cv(FlagCode::unread_date, role_.index, quoted + " could not be read as dates.");
        }
        return true;
    }

private:
    /// The start may stand where neither code nor the reader saw it, so that there is none is unconfirmed.
    bool take_end_alone(std::span<const DateRange> ranges) {
        const bool is_quoted_as_end = !role_.dates && start_.is_empty();
        auto range = is_quoted_as_end ? quoted_range(ranges, end_, start_) : role_.dates;
        if (!range || range->shape != RangeShape::lone || !(is_quoted_as_end || follows_until(*range, cv_))) {
            return false;
        }
        range->shape = RangeShape::closed;
        range->end = range->start;
        range->start.date.reset();
        const int line = range->start.line;
        role_.dates = std::move(range);
        check_flags_.unconfirmed.push_back({{FlagCode::no_start, Severity::review, role_.index,
                                             fmt::format("Line {} gives the role an end, but no start.", line)},
                                            line});
        return true;
    }

    std::string as_seen(const std::string& quote, int line) const {
        return with_misreadings_mended(quote, {line, line + 1}, misreadings_, cv_);
    }

    const std::vector<Misreading>& misreadings_;
    const CitedRole& cited_;
    GroundedRole& role_;
    const CvText& cv_;
    CheckFlags& check_flags_;
    QuotedEnd start_{cited_.start};
    QuotedEnd end_{cited_.end};
    std::optional<Period> period_ = parse_period(cited_.period);
};

}  // namespace

void ground_dates(const Submission& submission, std::span<const Lines> places, GroundedRole& role, const CvText& cv,
                  CheckFlags& check_flags) {
    DateGrounder grounder(submission, role, cv, check_flags);
    if (!grounder.has_quotes() ||
        std::ranges::any_of(places, [&](Lines lines) { return grounder.take_range(lines); }) ||
        std::ranges::any_of(places, [&](Lines lines) { return grounder.take_period(lines); })) {
        return;
    }
    const CitedRole& cited = submission.roles[role.index];
    check_flags.fault(
        FlagCode::dates_not_in_lines, role.index,
        fmt::format(R"(The start "{}" and end "{}" are not a range of lines {}-{}. {}.)", cited.start, cited.end,
                    role.lines.first, role.lines.last, what_stands_there(cv.dates_in(role.lines))));
}

}  // namespace rolecall
