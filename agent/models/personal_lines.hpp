// A model needs nothing from a CV's personal details, so they are withheld by where they stand and how they are
// labelled, and not only by their form.
#pragma once

#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall::claude {

/// The lines of the head, of contact sections and of other people's details that hold no job: true for each, from 0.
std::vector<bool> personal_zone(const WordedLines& lines, const Outline& outline);

/// Birth dates, identity numbers, addresses, family and the like, with their labels. The applicant's name, email
/// address, phone number and links are left to placeholders of their own.
std::vector<TextRange> personal_ranges(const WordedLines& lines, const Outline& outline, const std::vector<bool>& zone);

}  // namespace rolecall::claude
