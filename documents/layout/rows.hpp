// One column's fragments into lines: what stands side by side becomes cells of one line.
#pragma once

#include "documents/layout/tables.hpp"
#include "documents/layout/wraps.hpp"

namespace rolecall::layout {

/// Fragments that are sorted from the top down, grouped by the line that they stand on.
std::vector<Row> rows_of(Fragments fragments);

Line line_of(const Row& row);

Lines read_rows(Fragments fragments, const Setting& setting, Columns& columns);

}  // namespace rolecall::layout
