// Grounding catches what a reader invented; coverage catches what it dropped.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// The dated entries of the work history that the reading does not show to be a role's, its employer's or a degree's.
std::vector<DateRange> entries_set_aside(const Submission& submission, const std::vector<GroundedRole>& roles,
                                         const CvText& cv);

/// Tells a model which entries the check will ask about, so that it need not guess what code takes for work history.
/// `among` keeps only some lines.
std::string dated_entries_text(const Outline& outline, const std::set<int>* among = nullptr);

/// "4, 5, 9", or "none".
std::string listed_lines(const std::set<int>& lines);

/// Each entry that is set aside lies in a role's description, or is declared to be something else.
void check_coverage(const Submission& submission, const std::vector<GroundedRole>& roles, const CvText& cv,
                    CheckFlags& check_flags);

}  // namespace rolecall
