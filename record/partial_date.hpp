// A date at the precision that it was written in. It stands for a period, so no day is ever invented.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "base/enum_names.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(Precision, year, month, day)

struct PartialDate {
    int year = 0;
    int month = 0;  ///< 0 where not written.
    int day = 0;    ///< 0 where not written.

    /// A total order for sorting, in which a period comes before its parts. For time, see `is_surely_before`.
    auto operator<=>(const PartialDate&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

Precision precision_of(PartialDate date);

/// Whether the calendar has it.
bool is_valid(PartialDate date);

/// YYYY, YYYY-MM or YYYY-MM-DD.
std::string iso_text(PartialDate date);
std::optional<PartialDate> parse_iso_date(std::string_view text);

/// Whether `a`'s period is over before `b`'s begins.
bool is_surely_before(PartialDate a, PartialDate b);

/// Whether one period holds the other.
bool are_compatible(PartialDate a, PartialDate b);

}  // namespace rolecall
