#pragma once

#include <vector>

#include "reader/spans/spans.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

std::vector<CitedEducation> read_education(const Zones& zones, const std::vector<Span>& spans);

}  // namespace rolecall::builtin
