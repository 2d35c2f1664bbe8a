// The education and skills of a record, copied from wherever the CV has them.
#pragma once

#include <string>
#include <vector>

#include "record/checks/cv_text.hpp"
#include "record/checks/findings.hpp"
#include "record/submission.hpp"

namespace rolecall {

std::vector<Education> copy_education(const std::vector<CitedEducation>& cited, const CvText& cv, Findings& findings);

/// Each once, with no ids yet. One that the CV lacks is left out, as it is not worth a repair turn.
std::vector<Skill> copy_skills(const std::vector<std::string>& cited, const CvText& cv);

}  // namespace rolecall
