// Reasons to have a person look. Each names the line and the words, so that a glance settles it.
#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// Another reading is nearly as good, or the head holds more than was read.
void doubt_reading(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

/// A role's names are missing, or unlike names.
void doubt_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
