#pragma once

#include <cstddef>
#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// Spans of the work sections that are in no entry's head, though they look as if they should be.
std::vector<std::size_t> strays_of(const History& history, const std::vector<Entry>& entries);

}  // namespace rolecall::builtin
