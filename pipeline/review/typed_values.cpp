#include "pipeline/review/typed_values.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/text.hpp"
#include "base/utc.hpp"
#include "record/outline/outline.hpp"

namespace rolecall {
namespace {

constexpr std::size_t longest_value_bytes = 500;
constexpr std::string_view control_character = "This holds a control character. Type it again.";
constexpr int first_year = 1900;
constexpr int last_year = 2100;

/// Text pasted from a PDF or a web page brings odd spaces and invisible marks. Joiners are a part of some scripts.
std::string tidied(std::string text) {
    static const RE2 invisible(R"([\x{AD}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202E}\x{2060}\x{2066}-\x{2069}\x{FEFF}])");
    static const RE2 space(R"(\pZ)");
    RE2::GlobalReplace(&text, invisible, "");
    RE2::GlobalReplace(&text, space, " ");
    return collapse_spaces(text);
}

/// The range that is the whole of the text, read as it would be in a CV.
std::optional<DateRange> whole_range(const std::string& text) {
    // A slip such as 2021-13 is no span of years.
    static const RE2 like_iso(R"(^\d{4}-\d\d?(?:-\d+)?(?: - Present)?$)");
    static const RE2 short_month(R"(\d{4}-[1-9](?: - Present)?)");
    if (text.empty() || text.size() > longest_value_bytes ||
        (RE2::FullMatch(text, like_iso) && !RE2::FullMatch(text, short_month))) {
        return std::nullopt;
    }
    const Document document{.lines = {Line{text}}};
    const auto ranges = outline_of(document, parse_iso_date(utc_now().substr(0, 10)).value()).dates;
    const bool is_whole = ranges.size() == 1 && folded_words(ranges.front().written) == folded_words(text);
    return is_whole && ranges.front().start.date ? std::optional(ranges.front()) : std::nullopt;
}

/// Short forms such as 03/19 are dates only within a range.
std::optional<DateRange> lone_date(const std::string& text) {
    auto range = whole_range(text);
    if (!range) {
        return whole_range(text + " - Present");
    }
    return range->shape == RangeShape::lone ? range : std::nullopt;
}

}  // namespace

std::optional<Period> typed_range(const std::string& typed) {
    const auto range = whole_range(tidied(valid_utf8(typed)));
    const bool has_ends = range && (range->shape == RangeShape::open || (range->end && range->end->date));
    if (!has_ends || range->order_ambiguous) {
        return std::nullopt;
    }
    return Period{range->start.date, range->end ? range->end->date : std::nullopt, range->shape == RangeShape::open};
}

bool is_typed_open_end(const std::string& typed) {
    const auto range = typed_range("2000 - " + typed);
    return !words_of(typed).empty() && range && range->is_open;
}

void TypedValues::refuse(std::string_view member, std::string message) const {
    problems_.push_back({member.empty() ? place_ : fmt::format("{}/{}", place_, member), std::move(message)});
}

Text TypedValues::text(std::string_view member, const std::string& typed) const {
    std::string text = tidied(valid_utf8(typed));
    if (text.empty()) {
        return std::nullopt;
    }
    if (text.size() > longest_value_bytes) {
        refuse(member, fmt::format("This is longer than {} bytes.", longest_value_bytes));
    } else if (printable(text) != text) {
        refuse(member, std::string(control_character));
    } else if (words_of(text).empty()) {
        refuse(member, "This has no letter or digit. Leave it empty where there is none.");
    }
    return text;
}

Text TypedValues::passage(std::string_view member, const std::string& typed) const {
    std::string text;
    for (const auto line : split(typed, '\n')) {
        if (const auto tidy = tidied(valid_utf8(line)); !tidy.empty()) {
            text += (text.empty() ? "" : "\n") + tidy;
        }
    }
    if (printable(text) != text) {
        refuse(member, std::string(control_character));
    }
    return unless_empty(text);
}

std::optional<PartialDate> TypedValues::date(std::string_view member, const std::string& typed) const {
    const std::string text = tidied(valid_utf8(typed));
    if (text.empty() || (member == "end" && is_typed_open_end(text))) {
        return std::nullopt;
    }
    auto date = parse_iso_date(text);
    const auto written = date ? std::nullopt : lone_date(text);
    date = written ? written->start.date : date;
    if (!date) {
        refuse(member, "Write a real date, such as 2021, April 2021 or 7 April 2021.");
    } else if (written && written->order_ambiguous) {
        refuse(member, "The day and the month could be either way round. Write the month as a word.");
    } else if (date->year < first_year || date->year > last_year) {
        refuse(member, fmt::format("The year must be from {} to {}.", first_year, last_year));
    }
    return date;
}

}  // namespace rolecall
