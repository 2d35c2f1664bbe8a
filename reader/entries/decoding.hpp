#pragma once

#include "reader/entries/history.hpp"

namespace rolecall::builtin {

/// Gives each date its names, across the whole CV: the likeliest link goes first, and no words serve as two things.
/// Likely names that are left over become entries without dates.
void choose_entries(History& history);

}  // namespace rolecall::builtin
