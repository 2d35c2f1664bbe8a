#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Adds the person's name, with a doubt unless its place, size, label or the email address bears it out.
void read_name(const Cv& cv, Submission& submission);

}  // namespace rolecall::builtin
