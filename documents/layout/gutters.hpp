// Telling columns from tables. Both have a channel of white space with text on either side. Across a table's channel
// the entries start level with each other and belong together; beside a rail they do not, and each side has its own
// headings. Cutting at a table's channel would part every date from its role, so doubt leaves a channel uncut.
#pragma once

#include <optional>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// Fragments [begin, end), from the top down, lie to the left and right of `x` and are read apart.
struct Gutter {
    double x = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// The gutter that parts most fragments. `earlier` is where the previous page ended with one.
std::optional<Gutter> find_gutter(const Fragments& fragments, const std::vector<Rect>& rules,
                                  std::optional<double> earlier);

}  // namespace rolecall::layout
