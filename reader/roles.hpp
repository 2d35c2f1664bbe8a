#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Adds the roles, the dated entries that are none, and the doubts about both.
void read_roles(const Cv& cv, Submission& submission);

}  // namespace rolecall::builtin
