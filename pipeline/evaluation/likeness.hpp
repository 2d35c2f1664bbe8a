// When a value that was read counts as the labelled one. Letter case, spacing and punctuation never count; accents do.
#pragma once

#include "record/record.hpp"

namespace rolecall {

bool is_exactly(const Text& a, const Text& b);

/// The shorter spelling's words are all in the longer, and are at least half of them. On a scan, a word of five
/// letters or more may be a letter off.
bool is_close(const Text& a, const Text& b, bool scanned);

}  // namespace rolecall
