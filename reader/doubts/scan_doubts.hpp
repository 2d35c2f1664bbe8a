#pragma once

#include <vector>

#include "reader/spans/cv.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// OCR was unsure of a word in these bytes.
void doubt_scanning(const Cv& cv, const Stretch& stretch, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
