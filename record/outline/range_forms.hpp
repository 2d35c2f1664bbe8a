// The forms that a range of dates is written in.
#pragma once

#include <cstddef>
#include <optional>

#include "record/outline/date_forms.hpp"

namespace rolecall::dates {

/// Tokens [begin, end) read as a range.
struct WrittenRange {
    std::size_t begin = 0;
    std::size_t end = 0;
    RangeShape shape = RangeShape::lone;
    WrittenDate start{};
    std::optional<WrittenDate> finish{};  ///< Of an open range, the tokens of "Present".
};

/// The longest range that starts at a token. `year_first_months` says whether 2010-11 is a month or two years.
std::optional<WrittenRange> range_at(Tokens tokens, std::size_t at, bool year_first_months);

}  // namespace rolecall::dates
