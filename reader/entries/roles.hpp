// Which entries are roles, and how likely each of those decisions is to be right.
#pragma once

#include "reader/entries/history.hpp"

namespace rolecall::builtin {

void score_roles(History& history, Scorer& scorer);
void score_entries(History& history, Scorer& scorer);

}  // namespace rolecall::builtin
