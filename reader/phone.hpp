#pragma once

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

void read_phone(const Cv& cv, int email_line, Submission& submission);

}  // namespace rolecall::builtin
