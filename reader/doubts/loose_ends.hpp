// What a CV says of work that no role accounts for. A record is accepted only where nothing of the kind is left.
#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

void doubt_loose_ends(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
