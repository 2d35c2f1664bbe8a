#pragma once

#include <vector>

#include "agent/builtin/cells.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

std::vector<CitedEducation> read_education(const Cv& cv);

}  // namespace rolecall::builtin
