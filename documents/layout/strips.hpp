// The text on either side of a channel of white space, and the evidence that the two sides belong together.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

using Slab = std::span<const Fragment>;

inline constexpr double narrowest_channel = 3;  // Points.

/// The text beside a channel, as far as the next channel that is as tall, from the top down.
struct Strip {
    std::vector<const Fragment*> lines;
    std::vector<bool> starts_block;
    std::optional<double> far_edge{};  ///< Where the next channel is, if there is one.

    bool has_own_dates = false;  ///< It is two strips, and one holds the dates of the other.

    template <class Test>
    int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(lines, [&](const Fragment* line) { return test(*line); }));
    }
    int size() const { return static_cast<int>(lines.size()); }
    double width() const;
    int headings() const {
        return count([](const Fragment& line) { return line.is_heading; });
    }
};

enum class Side { left, right };

Strip strip_beside(Slab slab, double x, Side side, int strips = 1);

/// One side of a channel. Two strips are taken together where one holds the dates or places of the other.
Strip side_of(Slab slab, double x, Side side);

bool has_text_beside(const Fragment& line, const Strip& other);

/// What the sparser strip shows of belonging to the other.
struct Ties {
    int blocks = 0;  ///< A heading, which may stand in a table's margin, only where it breaks into running text.
    int level_blocks = 0;
    int level_lines = 0;
    int dates = 0;
    int level_dates = 0;
    int other_lines = 0;

    double level() const { return blocks == 0 ? 1 : static_cast<double>(level_blocks) / blocks; }
};

Ties ties_of(const Strip& strip, const Strip& other);

/// Dates with little else are nothing without the text beside them.
bool holds_dates_of(const Strip& strip, const Strip& other);

}  // namespace rolecall::layout
