#pragma once

#include <vector>

#include "reader/doubts/witnesses.hpp"

namespace rolecall::builtin {

/// Each part of a role's head must be in a field, or be plainly something else: a department, a comment or a town.
void doubt_unexplained(const History& history, const Entry& entry, const Witnesses& witnesses,
                       std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
