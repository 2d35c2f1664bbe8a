// From a submission to a record: the same building and the same checks, whoever read the CV.
#pragma once

#include <vector>

#include "record/checks/grounded_role.hpp"
#include "record/checks/links.hpp"

namespace rolecall {

struct Reading {
    Submission submission;
    std::vector<GroundedRole> grounded{};
    Record record{};  ///< Its roles are in the submission's order. It has no flags, source or run yet.
    Findings findings{};
};

Flag flag_for(const Doubt& doubt, const Reading& reading);

Reading check_submission(Submission submission, const CvText& cv, PartialDate as_of, const LookUp& look_up);

}  // namespace rolecall
