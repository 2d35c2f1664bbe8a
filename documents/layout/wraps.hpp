// Text that wrapped inside its cell or column, made whole again.
#pragma once

#include <vector>

#include "documents/layout/slots.hpp"

namespace rolecall::layout {

/// Whether a line is drawn between the two that is no mere underlining.
bool is_ruled_off(const Rect& above, const Rect& below, const PageWords& page);

/// Moves each fragment that goes on from the one above it to the end of that one.
std::vector<Row> join_wraps(std::vector<Row> rows, const Setting& setting);

}  // namespace rolecall::layout
