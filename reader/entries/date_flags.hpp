// Dates are read by rule, and no score answers for them. These are the signs that the rules have misread a role's.
#pragma once

#include "reader/entries/history.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// The first of the roles' that has such a sign.
std::optional<ReaderFlag> flag_about_dates(const History& history);

}  // namespace rolecall::builtin
