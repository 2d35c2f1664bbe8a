#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// An entry's dates are missing or unclear, or its head holds more of them than was read.
void doubt_dates(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

/// A year or a month beside a number: a date in a form that the outline does not know, or one that OCR has broken.
bool holds_part_of_date(const Span& span);

}  // namespace rolecall::builtin
