#pragma once

#include "reader/entries/history.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Puts the chosen entries as the checks want them: lines and quotes, and a word for each dated entry that is no role.
void cite_roles(const History& history, Submission& submission);

/// To three decimals.
double rounded(double probability);

}  // namespace rolecall::builtin
