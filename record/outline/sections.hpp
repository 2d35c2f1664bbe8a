#pragma once

#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall {

/// `dates` must know which of them head an entry.
std::vector<Section> find_sections(const WordedLines& lines, const std::vector<DateRange>& dates);

}  // namespace rolecall
