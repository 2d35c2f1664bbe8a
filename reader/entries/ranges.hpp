// How the ranges of two entries lie to each other.
#pragma once

#include <utility>

#include "record/outline/outline.hpp"

namespace rolecall::builtin {

/// Equal for two ranges that say the same.
using RangeValues = std::pair<PartialDate, PartialDate>;
RangeValues values_of(const DateRange& range);

/// Whether the first range spans the second, as an employer's own range spans those of its titles.
bool spans_over(const DateRange& outer, const DateRange& inner);

bool overlap(const DateRange& a, const DateRange& b);

/// Whether one range ends about when the other starts, or they overlap.
bool adjoin(const DateRange& a, const DateRange& b);

}  // namespace rolecall::builtin
