// From a submission to a record: the same building and the same checks, whoever read the CV. They hold what must be
// true of any reading. Whether it is the right choice among the CV's words is for record/decision.
#pragma once

#include <cstddef>
#include <vector>

#include "record/checks/grounded_role.hpp"
#include "record/checks/links.hpp"

namespace rolecall {

inline constexpr std::size_t most_roles = 500;

struct Reading {
    Submission submission;
    std::vector<GroundedRole> grounded{};
    Record record{};  ///< Its roles are in the submission's order. It has no source or run yet, and no flags but notes.
    CheckFlags check_flags{};
};

Flag flag_for(const ReaderFlag& flag, const Reading& reading);

Reading check_submission(Submission submission, const CvText& cv, PartialDate as_of, const LookUp& look_up);

}  // namespace rolecall
