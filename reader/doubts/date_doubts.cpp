#include "reader/doubts/date_doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "reader/doubts/scan_doubts.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t context_bytes = 24;

/// Words that touch the dates and are nothing else: a misspelt month, or an end that is unknown to the vocabulary.
bool may_be_rest_of_range(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    const Stretch& dates = history.spans[entry.anchor.span].at;
    const bool is_before = index + 1 == entry.anchor.span;
    const std::size_t begin = is_before ? span.at.end : dates.end;
    const std::size_t end = is_before ? dates.begin : span.at.begin;
    if (entry.range() == nullptr || (!is_before && index != entry.anchor.span + 1) || span.at.line != dates.line ||
        begin > end) {
        return false;
    }
    const auto gap = std::string_view(history.cv.line(dates.line).text).substr(begin, end - begin);
    if (gap.find_first_of("\t|()") != std::string_view::npos) {
        return false;
    }
    const DateRange& range = *entry.range();
    const bool is_figure = starts_with_digit(span.text) && !span.wording.has(DateTerm::duration);
    const bool is_unread = is_remark(span) ? is_figure : std::ranges::count(entry.unread, index) > 0;
    if (range.shape == RangeShape::lone) {
        return is_unread || (is_before ? span.wording.ends_with({DateTerm::until, DateTerm::month})
                                       : starts_lower_case(span.text) && span.wording.starts_with(DateTerm::until));
    }
    const bool may_be_month =
        is_before && span.wording.size() == 1 && range.start.text.size() == 4 && starts_with_digit(range.written);
    return is_unread && (is_figure || may_be_month) && gap.find_first_not_of(" ./'") == std::string_view::npos;
}

/// A lone date is taken for a whole period or an open start. Its line may say that it is neither: "until 2020",
/// "March 2020 (6 months)", "March 2020 - ?", "2018年4月".
bool is_contradicted(const Cv& cv, const DateRange& range) {
    const Stretch& at = range.stretches.back();
    const std::string_view line = cv.line(at.line).text;
    const auto before = line.substr(0, at.begin).substr(at.begin - std::min(at.begin, context_bytes));
    const auto after = line.substr(at.end, context_bytes);
    const Wording words_before(before);
    const Wording words_after(after);
    const bool follows_until = words_before.ends_with(DateTerm::until) && words_before.words().back().folded.size() > 1;
    const bool is_glued = words_after.size() > 0 && words_after.words().front().begin == 0;
    const bool has_length =
        words_after.has(DateTerm::duration) || (at.line < cv.count() && cv.wording(at.line + 1).size() <= 4 &&
                                                cv.wording(at.line + 1).ends_with(DateTerm::duration));
    const bool has_ended =
        (words_after.starts_with(DateTerm::until) && words_after.words().front().folded.size() > 1) ||
        words_after.starts_with(DateTerm::season);
    // "2017/8" may be two years.
    const bool may_be_years = range.written.size() == 6 && !has_digit(range.written.substr(4, 1)) &&
                              range.written[5] > range.written[3] && starts_with_digit(range.written);
    return may_be_years || follows_until || is_glued || has_length || has_ended ||
           after.find('?') != std::string_view::npos || before.find('?') != std::string_view::npos;
}

/// Whether a later job keeps a lone date from being taken for an open start.
bool has_later_job(const History& history, const DateRange& range) {
    const auto starts_later = [&](const Anchor& anchor) {
        return !anchor.ranges.empty() && values_of(*anchor.ranges.front()).first.year > values_of(range).first.year;
    };
    return starts_later(history.anchors.front()) || starts_later(history.anchors.back());
}

/// Several dates in one head are several spells if they are a list of like things. "2016/17 - 2020/21" is one spell,
/// and the first number of "Sydney NSW 2000, 2016 - 2021" is none.
bool are_spells(const History& history, const DateRange& first, const DateRange& second) {
    const Stretch& a = first.stretches.back();
    const Stretch& b = second.stretches.front();
    const auto gap = a.line == b.line && a.end <= b.begin
                         ? std::string_view(history.cv.line(a.line).text).substr(a.end, b.begin - a.end)
                         : "";
    const auto is_one_date = [](const DateRange& range) { return range.shape == RangeShape::lone && !range.is_season; };
    if (holds_any(gap, {"-", "–", "—"}) || Wording(gap).has(DateTerm::until)) {
        return false;
    }
    const bool is_between = first.written.size() > first.start.text.size();
    return (!is_one_date(first) && !is_one_date(second)) ||
           (first.shape == second.shape && !is_between && are_listed_together(first, second, history.cv) &&
            has_later_job(history, first) && has_later_job(history, second));
}

/// "2021-22 to date".
bool runs_on(const Cv& cv, const DateRange& range) {
    const Stretch& at = range.stretches.back();
    const Wording after(std::string_view(cv.line(at.line).text).substr(at.end, context_bytes));
    return range.shape == RangeShape::closed && after.size() > 0 &&
           after.length_at(after.length_at(0, DateTerm::open_end) > 0 ? 0 : after.length_at(0, DateTerm::until),
                           DateTerm::open_end) > 0;
}

void doubt_ranges(const History& history, const std::vector<const DateRange*>& ranges, std::vector<Doubt>& doubts) {
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const DateRange& range = *ranges[index];
        const bool has_odd_day = range.start.date && range.start.date->day != 0 && range.end && range.end->date &&
                                 range.end->date->month == 0 && !range.order_ambiguous;
        if ((index > 0 && !are_spells(history, *ranges[index - 1], range)) || runs_on(history.cv, range) ||
            has_odd_day) {
            doubts.push_back(
                {range.start.line,
                 fmt::format("\"{}\" may be only a part of this job's dates, or a part of a name.", range.written)});
        }
    }
}

/// "2013 (6 months)".
bool is_short_spell(const History& history, const DateRange& range) {
    const Stretch& at = range.stretches.back();
    const Wording after(std::string_view(history.cv.line(at.line).text).substr(at.end, context_bytes));
    return range.start.text.size() == 4 && after.size() >= 2 && after.words().front().folded.size() == 1 &&
           after.covers(1, DateTerm::months) && has_later_job(history, range);
}

void doubt_undated(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const auto& spans = history.spans;
    const auto has_figure = [](const Span& span) { return !is_place(span) && has_digit(span.text); };
    const auto head = std::span(spans).subspan(entry.first, entry.last - entry.first + 1);
    const std::size_t next = entry.last + 1;
    const bool touches_dates = next < spans.size() && spans[next].range != nullptr &&
                               !continues_line(history, next + 1) &&
                               history.cv.line(spans[next].at.line).gap_above <= 10;
    const Reading& reading = entry.choice.reading;
    const bool tops_figure =
        next < spans.size() && spans[next].is_name() && !spans[next].in_bullet && has_figure(spans[next]);
    if (std::ranges::any_of(head, has_figure) || touches_dates || tops_figure) {
        doubts.push_back({entry.title->at.line,
                          fmt::format("\"{}\" was read with no dates, but may have some.", entry.title->text)});
    } else if (reading.support < 2 || !reading.employer) {
        doubts.push_back(
            {entry.title->at.line,
             fmt::format("\"{}\" has no dates and is laid out unlike the dated roles, so it may be no role.",
                         entry.title->text)});
    }
}

}  // namespace

bool holds_part_of_date(const Span& span) {
    const auto& words = span.wording.words();
    const auto is_year = [&](const Word& word) {
        return is_number(word.folded) && word.folded.size() == 4 && word.folded >= "1950" && word.folded < "2100";
    };
    const auto slash = span.text.find('/');
    const bool is_slashed = slash != std::string::npos && slash <= 2 && starts_with_digit(span.text) &&
                            starts_with_digit(span.text.substr(slash + 1)) && span.text.substr(0, 4) != "24/7";
    return is_slashed || std::ranges::any_of(words, is_year) ||
           span.wording.is({DateTerm::month, DateTerm::open_end, DateTerm::until}) ||
           (span.wording.has(DateTerm::month) &&
            std::ranges::any_of(words, [](const Word& word) { return starts_with_digit(word.folded); }));
}

void doubt_dates(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const auto& spans = history.spans;
    if (entry.range() == nullptr) {
        doubt_undated(history, entry, doubts);
    }
    doubt_ranges(history, entry.anchor.ranges, doubts);
    for (const auto* range : entry.anchor.ranges) {
        for (const auto& stretch : range->stretches) {
            doubt_scanning(history.cv, stretch, doubts);
        }
        if (range->shape == RangeShape::lone && !range->is_season && is_contradicted(history.cv, *range) &&
            !is_short_spell(history, *range)) {
            doubts.push_back({range->start.line,
                              fmt::format("\"{}\" stands alone, but seems to be one end of a range.", range->written)});
        }
        if (!range->start.date) {
            doubts.push_back({range->start.line, fmt::format("\"{}\" is a placeholder, not a date.", range->written)});
        }
    }
    for (std::size_t index = entry.first; index <= entry.last; ++index) {
        const Span& span = spans[index];
        const bool is_cut_short = may_be_rest_of_range(history, entry, index);
        const bool repeats_open_end =
            entry.range() != nullptr && entry.range()->shape == RangeShape::open && span.wording.is(DateTerm::open_end);
        if (span.is_name() && !repeats_open_end && span.hint != Hint::former_name && span.hint != Hint::project &&
            !is_place(span) && (holds_part_of_date(span) || is_cut_short)) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" looks like a date but was not read as one.", span.text)});
        }
    }
}

}  // namespace rolecall::builtin
