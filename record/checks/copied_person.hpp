// The applicant's name and contact details, copied from the lines that are about the applicant.
#pragma once

#include "record/checks/cv_text.hpp"
#include "record/checks/findings.hpp"
#include "record/submission.hpp"

namespace rolecall {

Person copy_person(const CitedPerson& cited, const CvText& cv, Findings& findings);

}  // namespace rolecall
