// The applicant's name and contact details, copied from the lines that are about the applicant.
#pragma once

#include "record/checks/check_flags.hpp"
#include "record/checks/cv_text.hpp"
#include "record/submission.hpp"

namespace rolecall {

Person copy_person(const CitedPerson& cited, const CvText& cv, CheckFlags& check_flags);

}  // namespace rolecall
