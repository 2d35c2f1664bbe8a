// The education and skills of a record, copied from wherever the CV has them.
#pragma once

#include <string>
#include <vector>

#include "record/checks/check_flags.hpp"
#include "record/checks/cv_text.hpp"
#include "record/submission.hpp"

namespace rolecall {

void copy_education(const std::vector<CitedEducation>& cited, const CvText& cv, Record& record,
                    CheckFlags& check_flags);

/// Each once, with no ids yet. One that the CV lacks is left out, as it is not worth a repair turn.
void copy_skills(const std::vector<std::string>& cited, const CvText& cv, Record& record);

}  // namespace rolecall
