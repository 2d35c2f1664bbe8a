// Words that OCR read one way, and that a model sees otherwise on the page's image. This is the one way for letters
// that the lines lack to enter a value, so the two must be alike, and the value stays unconfirmed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

/// `text` stands on `lines`.
std::string with_misreadings_mended(std::string text, Lines lines, std::span<const Misreading> misreadings,
                                    const CvText& cv);

/// Mends the record's names and contact details, and leaves `raw` alone. What OCR was unsure of is unconfirmed too.
void check_scanned_words(const Submission& submission, const std::vector<GroundedRole>& grounded, const CvText& cv,
                         Record& record, CheckFlags& check_flags);

}  // namespace rolecall
