#pragma once

#include "reader/spans/spans.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// The skills, certificates and spoken languages that the CV lists, in its order.
void cite_lists(const Zones& zones, const std::vector<Span>& spans, Submission& submission);

}  // namespace rolecall::builtin
