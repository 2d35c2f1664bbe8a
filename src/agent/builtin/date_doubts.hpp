#pragma once

#include <vector>

#include "agent/builtin/entries.hpp"

namespace rolecall::builtin {

/// An entry's dates are missing or unclear, or its head holds more of them than was read.
void doubt_dates(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
