#pragma once

#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// The roles of the record, in the submission's order, with every value copied from the CV. They have no links yet.
std::vector<Role> copy_roles(const std::vector<GroundedRole>& grounded, const std::vector<CitedRole>& cited,
                             const CvText& cv);

}  // namespace rolecall
