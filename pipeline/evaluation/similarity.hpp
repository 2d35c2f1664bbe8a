// When a value that was read counts as the labelled one. Letter case and punctuation never count; accents and
// word breaks do.
#pragma once

#include "record/record.hpp"

namespace rolecall {

bool is_exactly(const Text& a, const Text& b);

/// For contact details, which are grouped at will: word breaks do not count.
bool has_same_letters(const Text& a, const Text& b);

/// The shorter spelling's words are all in the longer, and are at least half of them. On a scan, a word of five
/// letters or more may be a letter off.
bool is_close(const Text& a, const Text& b, bool scanned);

}  // namespace rolecall
