#pragma once

#include <vector>

#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

/// Words side by side on one baseline, however they are parted later.
using Chain = std::vector<PlacedWord>;

/// In ems: the widest gap within a word.
inline constexpr double no_space = 0.13;

/// In ems: the least gap that may be the padding between two cells.
inline constexpr double may_part_cells = 0.75;

/// In ems.
double gap_between(const PlacedWord& a, const PlacedWord& b);

/// With the letters of spaced words ("W O R K") closed up, and tight spaces opened.
std::vector<Chain> chains_of(std::vector<PlacedWord> words);

}  // namespace rolecall::layout
