#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// A comma or a small word may stand inside a name, and a name may take in words that are not its own.
void doubt_edges_of_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
