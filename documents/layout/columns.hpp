// Lines that stand side by side and are read apart: their order, their numbers and their indents.
#pragma once

#include <vector>

#include "documents/layout/lines.hpp"

namespace rolecall::layout {

/// Measures the indents of the lines that no column has claimed from the leftmost of them.
void indent_from_edge(Lines& lines);

/// Hands out column numbers.
class Columns {
public:
    /// Adds each side whole, under a number of its own. The side that holds the document's title goes first.
    void add(Lines& lines, std::vector<Lines> sides);

private:
    int last_ = 0;
};

}  // namespace rolecall::layout
