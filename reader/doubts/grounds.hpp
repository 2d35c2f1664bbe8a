// What must hold for a role to be believed. These are conditions to meet and not faults to look for, so that a shape
// nobody foresaw goes to review.
#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// `roles` are the entries that were read as roles, in order.
void doubt_grounds(const History& history, const std::vector<const Entry*>& roles, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
