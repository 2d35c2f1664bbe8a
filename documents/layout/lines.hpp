// Building, cutting and joining lines so that their runs, shaky words and cells stay true.
#pragma once

#include <string_view>
#include <vector>

#include "documents/document.hpp"

namespace rolecall::layout {

using Lines = std::vector<Line>;

inline constexpr int sure = 100;
inline constexpr std::string_view item_mark = "• ";

struct Style {
    int size = 0;  ///< Tenths of a point.
    bool bold = false;
    bool italic = false;
    int font = 0;

    bool operator==(const Style&) const = default;
};

Style style_of(const StyleRun& run);

/// A number of points, rounded and kept within max_measure.
int measure(double points);

/// Adds mended text, leaving no space at the start or beside another.
void add_text(Line& line, std::string_view text, const Style& style, int confidence = sure);

/// Adds `next` behind the separator. A tab makes it a new cell.
void append(Line& line, const Line& next, std::string_view separator);

/// Bytes [begin, end) of a line of one cell.
Line slice(const Line& line, std::size_t begin, std::size_t end = std::string::npos);

Lines cells_of(const Line& line);

/// One line of these cells, set as far below the last line as the first of them.
Line row_of(const Lines& cells);

/// Adds a line. A section's heading in its first cell gets a line of its own.
void add_row(Lines& lines, const Line& row);

bool is_item(const Line& line);
bool is_heading_line(const Line& line);

/// A sentence, as against a name or a title.
bool is_prose(const Line& line);

/// Starts the line with item_mark, unless it is a section's heading, for which a bullet is an ornament.
void make_item(Line& line);

/// Turns whatever bullet was typed or drawn at the start of the line into item_mark.
void mend_bullet(Line& line);

/// Gives each line its size and weight, trims it, and drops the blank ones.
void finish(Lines& lines);

}  // namespace rolecall::layout
