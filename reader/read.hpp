#pragma once

#include "documents/document.hpp"
#include "record/outline/outline.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Reads a CV with no model. A pure function: the same lines give the same reading in every workspace.
Submission read(const Document& document, const Outline& outline);

/// Below it, a reading goes to review with its weak points, of which it then has at least one.
double default_min_confidence();

}  // namespace rolecall::builtin
