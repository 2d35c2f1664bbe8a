// The entries of every cited list, copied from where their quotes stand.
#pragma once

#include "record/checks/check_flags.hpp"
#include "record/checks/cv_text.hpp"
#include "record/submission.hpp"

namespace rolecall {

/// An entry whose first quote is not in the CV is a fault. Another part that does not stand beside it is left out.
void copy_lists(const Submission& submission, const CvText& cv, Record& record, CheckFlags& check_flags);

}  // namespace rolecall
