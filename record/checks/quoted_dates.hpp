#pragma once

#include <span>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// Gives the role the range that code itself found, in the first of these places to hold the quoted ends. The quotes
/// only choose it, so a reader can neither add a day nor drop a month, nor turn an end into "Present". Dates that code
/// cannot read get the reader's `period`, as unconfirmed.
void ground_dates(const Submission& submission, std::span<const Lines> places, GroundedRole& role, const CvText& cv,
                  CheckFlags& check_flags);

}  // namespace rolecall
