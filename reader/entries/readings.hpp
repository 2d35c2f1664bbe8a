// The ways in which one entry could be read, each with a score from its own evidence and layout.
#pragma once

#include <cstddef>
#include <vector>

#include "reader/entries/history.hpp"

namespace rolecall::builtin {

struct Reading {
    SpanIndex title{};
    SpanIndex employer{};
    std::size_t first = 0;  ///< The spans from the first to the last of title, employer and dates.
    std::size_t last = 0;
    double score = 0;
    double support = 0;  ///< What the CV's other entries add to the score, by being laid out alike.

    double total() const { return score + support; }
};

/// Never empty: one of them takes no span but the anchor.
std::vector<Reading> readings_of(const History& history, std::size_t anchor);

}  // namespace rolecall::builtin
