// Corrections to a record's education, skills, cited lists and a team's own fields.
#pragma once

#include "pipeline/review/correction.hpp"

namespace rolecall {

/// An entry that is typed as it stood keeps its lines, and all else that code gave it.
void correct_profile(Corrected& result, const Correction& correction, const std::vector<Line>& lines,
                     const Linker& linker);

/// Looks for skills again, if a description has changed.
void follow_descriptions(Record& record, const Record& earlier, const Linker& linker);

}  // namespace rolecall
