// Calling a dated entry "something else" is the one way to drop a role past the coverage check, so a model's word
// alone does not do for it.
#pragma once

#include <optional>

#include "record/checks/check.hpp"

namespace rolecall {

/// What the reader calls the entry of these dates, if it has made no role of them.
std::optional<EntryKind> set_aside_as(const DateRange& range, const Reading& reading);

/// Whether the CV itself shows that the entry is what the reader calls it.
bool is_rightly_set_aside(const DateRange& range, const Reading& reading, const CvText& cv);

}  // namespace rolecall
