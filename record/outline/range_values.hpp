// From a range as written to its values, by what the whole CV settles.
#pragma once

#include <vector>

#include "record/outline/range_forms.hpp"

namespace rolecall::dates {

/// How this CV writes dates, where one date alone cannot say.
struct Conventions {
    PartialDate as_of{};
    bool day_first = false;          ///< Some date can only be day, month, year.
    bool month_first = false;        ///< Some date can only be month, day, year.
    bool year_first_months = false;  ///< Some date can only be year, month.
};

Conventions conventions_of(const std::vector<std::vector<Token>>& lines, PartialDate as_of);

/// Empty where the calendar has no such date.
std::optional<DateRange> value_of(const WrittenRange& range, Tokens tokens, const Document& document,
                                  const Conventions& conventions);

}  // namespace rolecall::dates
