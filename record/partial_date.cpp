#include "record/partial_date.hpp"

#include <fmt/core.h>

#include <charconv>
#include <chrono>

#include "base/text.hpp"

namespace rolecall {

Precision precision_of(PartialDate date) {
    if (date.month == 0) {
        return Precision::year;
    }
    return date.day == 0 ? Precision::month : Precision::day;
}

bool is_valid(PartialDate date) {
    if (date.year < 1 || date.year > 9999 || date.month < 0 || date.month > 12 || date.day < 0 || date.day > 31) {
        return false;
    }
    return date.day == 0 || (std::chrono::year(date.year) / date.month / date.day).ok();
}

std::string iso_text(PartialDate date) {
    const std::string whole = fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
    return whole.substr(0, 4 + 3 * static_cast<std::size_t>(precision_of(date)));
}

std::optional<PartialDate> parse_iso_date(std::string_view text) {
    const auto parts = split(text, '-');
    const auto number = [&](std::size_t index) {
        int value = 0;
        if (index < parts.size()) {
            std::from_chars(parts[index].begin(), parts[index].end(), value);
        }
        return value;
    };
    const PartialDate date{number(0), number(1), number(2)};
    return is_valid(date) && iso_text(date) == text ? std::optional(date) : std::nullopt;
}

bool is_surely_before(PartialDate a, PartialDate b) {
    const PartialDate latest_of_a{a.year, a.month == 0 ? 12 : a.month, a.day == 0 ? 31 : a.day};
    return latest_of_a < b;
}

bool are_compatible(PartialDate a, PartialDate b) {
    return !is_surely_before(a, b) && !is_surely_before(b, a);
}

}  // namespace rolecall
