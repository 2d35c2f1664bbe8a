#pragma once

#include "documents/document.hpp"
#include "record/outline/outline.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// Reads a CV with no model. A pure function: the same lines give the same reading in every workspace.
Submission read(const Document& document, const Outline& outline);

}  // namespace rolecall::builtin
