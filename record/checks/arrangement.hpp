// Checks on how the roles lie among each other and among the CV's dated entries. Grounding catches what was invented;
// these catch what was dropped, doubled or taken from a neighbour.
#pragma once

#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// Roles keep to their own lines, and a shared heading belongs to every role between it and those that cite it.
void check_separation(const std::vector<GroundedRole>& roles, Findings& findings);

/// Every dated entry of the work history is a role, or is declared to be something else.
void check_coverage(const std::vector<GroundedRole>& roles, const std::vector<OtherEntry>& others,
                    const Outline& outline, Findings& findings);

}  // namespace rolecall
