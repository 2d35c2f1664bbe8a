#pragma once

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// Gives the role the range that code itself found in its lines, and whose ends the reader has quoted. The quotes only
/// choose it, so a reader can neither add a day nor drop a month, nor turn an end into "Present".
void ground_dates(const CitedRole& cited, GroundedRole& role, const CvText& cv, Findings& findings);

}  // namespace rolecall
