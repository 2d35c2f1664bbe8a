#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Adds the person's email, phone, location and links, and never a referee's.
void read_contact(const Cv& cv, Submission& submission);

}  // namespace rolecall::builtin
