// Tables with borders. Their lines say exactly what is a cell, however the text sits in it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// Lines that were drawn piece by piece, as Word draws a table's, made whole.
std::vector<Rect> join_rules(std::vector<Rect> rules);

struct GridCell {
    Rect box;
    Fragments fragments;
};

/// The cells, from the left, of the bordered row that starts with `fragments[begin]`, and of the rows that a merged
/// cell ties to it. Empty where there is none.
std::vector<GridCell> grid_row_at(const Fragments& fragments, std::size_t begin, const std::vector<Rect>& rules);

}  // namespace rolecall::layout
