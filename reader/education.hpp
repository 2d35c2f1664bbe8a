#pragma once

#include <vector>

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

std::vector<CitedEducation> read_education(const Cv& cv);

}  // namespace rolecall::builtin
