#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Returns the line of the address, or 0.
int read_email(const Cv& cv, Submission& submission);

}  // namespace rolecall::builtin
