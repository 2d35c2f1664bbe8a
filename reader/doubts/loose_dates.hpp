#pragma once

#include <vector>

#include "reader/doubts/account.hpp"

namespace rolecall::builtin {

/// Dates that are in no role, though they may be a job's.
void doubt_loose_dates(const Cv& cv, const Account& account, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
