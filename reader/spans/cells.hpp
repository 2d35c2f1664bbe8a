// The first cut of a section: its lines as cells, with what a narrow column has wrapped put together again.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "reader/spans/cv.hpp"

namespace rolecall::builtin {

/// Stands in a cell's text for each byte of an entry's dates.
inline constexpr char date_mask = '\x01';

struct Cell {
    /// Where a part of the text comes from.
    struct Part {
        std::size_t offset = 0;
        Stretch from;
    };

    std::string text;
    std::vector<Part> parts;
    std::size_t index = 0;  ///< Among the cells of its first line.
    bool is_bullet = false;

    int first_line() const { return parts.front().from.line; }
    int last_line() const { return parts.back().from.line; }
    /// The line and bytes of [begin, end), as far as they lie on one line.
    Stretch source_of(std::size_t begin, std::size_t end) const;
};

/// Without the heading.
std::vector<Cell> cells_of(const Cv& cv, const Section& section);

}  // namespace rolecall::builtin
