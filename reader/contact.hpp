#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Adds the applicant's email, phone and links, and never anybody else's. `name_line` is 0 where no name was read.
void read_contact(const ReaderInput& cv, int name_line, Submission& submission);

}  // namespace rolecall::builtin
