#pragma once

#include <cstddef>
#include <vector>

#include "record/outline/entry_dates.hpp"
#include "record/outline/outline.hpp"

namespace rolecall::builtin {

/// A CV, with what every part of the reader asks of it.
struct ReaderInput : WordedLines {
    ReaderInput(const Document& source, const Outline& its_outline);

    struct PlacedDates {
        TextRange at;
        const DateRange* range = nullptr;
    };

    bool is_dated(int number) const {
        return number >= 1 && number <= count() && !entry_dates[static_cast<std::size_t>(number - 1)].empty();
    }
    bool holds_only_dates(int number) const;

    const Outline& outline;
    std::vector<std::vector<PlacedDates>> entry_dates;  ///< By line, from 0.
};

}  // namespace rolecall::builtin
