#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "record/outline/entry_dates.hpp"
#include "record/outline/outline.hpp"

namespace rolecall::builtin {

/// A CV, with what every part of the reader asks of it.
struct Cv : WordedLines {
    Cv(const Document& source, const Outline& its_outline);

    struct DateStretch {
        Stretch at;
        const DateRange* range = nullptr;
    };

    bool is_dated(int number) const {
        return number >= 1 && number <= count() && !entry_dates[static_cast<std::size_t>(number - 1)].empty();
    }
    bool holds_only_dates(int number) const;
    /// Where a cell of a line starts, in points from the page's edge; 0 where that is unknown.
    int left_of_cell(int number, std::size_t cell) const;

    const Outline& outline;
    std::vector<std::vector<DateStretch>> entry_dates;  ///< By line, from 0.
    std::string person;              ///< The folded words of the name, once it is known: it heads pages too.
    std::map<int, int> right_edges;  ///< By column.
};

}  // namespace rolecall::builtin
