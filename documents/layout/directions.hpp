// Hebrew and Arabic. A page shows their letters and words from right to left, and everything after this step reads
// from left to right.
#pragma once

#include <string>
#include <string_view>

#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

/// A word as it is spelled, from its letters as they stand from left to right.
std::string in_logical_order(std::string_view word);

/// Moves words so that each line reads from the left. True where most of the page runs from the right, so that its
/// columns and cells have changed sides too.
bool set_left_to_right(PageWords& page);

}  // namespace rolecall::layout
