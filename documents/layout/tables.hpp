// Reading order where the format itself says what is a cell: the tables of Word and HTML. As on a page, cells that
// belong together become one line, and a table that only sets a rail beside the text is read column by column.
#pragma once

#include <vector>

#include "documents/layout/columns.hpp"

namespace rolecall::layout {

/// A row of a table starts an entry even where its cells have no spacing. In percent of a line.
inline constexpr int gap_between_rows = 50;

struct TableCell {
    Lines lines;  ///< With cell_lefts from the cell's own edge.
    int left = 0;
    int right = 0;
    int merge = 0;  ///< Equal for the parts of a cell that is merged over rows, of which the first has the lines.
};

using TableRow = std::vector<TableCell>;

void add_table(Lines& lines, std::vector<TableRow> rows, Columns& columns);

}  // namespace rolecall::layout
