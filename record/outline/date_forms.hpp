// The forms that one date is written in. Which of them is meant is for the range around it to settle.
#pragma once

#include <cstddef>
#include <vector>

#include "record/outline/date_tokens.hpp"

namespace rolecall::dates {

enum class YearForm {
    full,
    marked,       ///< '19
    bare,         ///< 19, which only a range shows to be a year.
    missing,      ///< The "Jun" of "Jun - Aug 2019".
    placeholder,  ///< 20XX
};

/// Tokens [begin, end) read as a date.
struct WrittenDate {
    std::size_t begin = 0;
    std::size_t end = 0;
    PartialDate date{};  ///< With a year of two digits as written.
    YearForm year = YearForm::full;
    bool is_season = false;
    bool is_year_first = false;
    char day_month_sign = 0;  ///< Of 04/07/2021, whose `day` and `month` are its first and second numbers.
};

/// Every date that may start at a token.
std::vector<WrittenDate> dates_at(Tokens tokens, std::size_t at);

}  // namespace rolecall::dates
