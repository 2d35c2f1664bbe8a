#pragma once

#include <vector>

#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"

namespace rolecall::dates {

/// Every date and range of a CV, in order. `wordings` holds one for each line.
std::vector<DateRange> find_ranges(const Document& document, const std::vector<Wording>& wordings, PartialDate as_of);

}  // namespace rolecall::dates
