// The entries of a work history, each with the whole of its names.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "reader/entries/choice.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

struct Entry {
    Anchor anchor;
    Choice choice;
    std::size_t first = 0;  ///< The spans of its head: whole lines, unless it shares one.
    std::size_t last = 0;
    std::optional<Span> title{};
    std::optional<Span> employer{};
    std::optional<Span> agency{};
    std::optional<Span> place{};
    EmploymentType type = EmploymentType::unknown;
    bool has_project = false;
    /// Title and employer, if the one name that was found holds both.
    std::optional<std::pair<Span, Span>> guess{};
    std::vector<std::size_t> unread{};  ///< Names in its head that are none of the above.

    const DateRange* range() const { return anchor.ranges.empty() ? nullptr : anchor.ranges.front(); }
};

/// Whether a span of the head is an institute of the university that was read as the employer.
bool is_part_of_employer(const History& history, const Entry& entry, std::size_t index);

/// In order. It adds an anchor to the history for each title that stands without dates.
std::vector<Entry> entries_of(History& history);

}  // namespace rolecall::builtin
