// Reading order where the format itself says what is a cell: the tables of Word and HTML. As on a page, cells that
// belong together become one line, and a table that only sets a rail beside the text is read column by column.
#pragma once

#include <vector>

#include "documents/layout/lines.hpp"

namespace rolecall::layout {

/// A row of a table starts an entry even where its cells have no spacing. In percent of a line.
inline constexpr int gap_between_rows = 50;

/// A sentence, as against a name or a title.
bool is_prose(const Line& line);

/// Adds a line. A section's heading in its first cell gets a line of its own.
void add_row(Lines& lines, const Line& row);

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

struct TableCell {
    Lines lines;  ///< With cell_lefts from the cell's own edge.
    int left = 0;
    int right = 0;
};

using TableRow = std::vector<TableCell>;

void add_table(Lines& lines, std::vector<TableRow> rows, Columns& columns);

/// The last step for a format without pages: joins ranges typed over two lines, measures indents and gaps, finishes.
void settle(Lines& lines);

}  // namespace rolecall::layout
