#pragma once

#include <optional>

#include "record/checks/cv_text.hpp"
#include "record/checks/findings.hpp"
#include "record/submission.hpp"

namespace rolecall {

/// The range that code itself found in the role's lines, and whose ends the reader has quoted. The quotes only choose
/// it, so a reader can neither add a day nor drop a month, nor turn an end into "Present".
std::optional<DateRange> quoted_dates(const CitedRole& cited, int index, const CvText& cv, Findings& findings);

}  // namespace rolecall
