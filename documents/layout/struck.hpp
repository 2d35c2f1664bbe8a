#pragma once

#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

/// Removes the words that have a line drawn through them, and those lines. Returns how many words.
int drop_struck_words(PageWords& page);

}  // namespace rolecall::layout
