// Whether a quote stops inside a name. Grounding cannot tell: "Accountant" is whole words of "Senior Accountant".
#pragma once

#include "lexicon/wording.hpp"
#include "record/checks/cv_text.hpp"

namespace rolecall {

/// `claimed` is what other fields have taken. A word of the terms `apart` may stand beside the name and be no part of
/// it.
bool is_cut_short(const Spot& name, const Spot& claimed, const Terms& apart, const CvText& cv);

}  // namespace rolecall
