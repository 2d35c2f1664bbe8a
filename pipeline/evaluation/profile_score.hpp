// The parts of the profile that are no names: levels, fields, issuers, dates and a team's own fields.
#pragma once

#include "pipeline/evaluation/score.hpp"

namespace rolecall {

/// Each detail that the label gives is a hit if an entry of that name has it too. None is surplus.
Hits score_details(const Record& truth, const Record& found);

/// Over the fields that the label names, if only to say that they are empty. Each item of a list counts.
Hits score_custom(const Record& truth, const Record& found);

}  // namespace rolecall
