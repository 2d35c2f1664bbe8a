// A CV may tell a model to add a job. Its words hold a title, an employer and dates, so grounding passes, and every
// model may obey alike.
#pragma once

#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// Flags each role whose names stand in, or just below, words that give a reader orders.
void check_not_from_instruction(const std::vector<GroundedRole>& roles, const CvText& cv, CheckFlags& check_flags);

/// Whether the role is read out of running text, outside the sections that hold jobs. Orders in any words look so.
bool is_told_outside_work_history(const GroundedRole& role, const CvText& cv);

}  // namespace rolecall
