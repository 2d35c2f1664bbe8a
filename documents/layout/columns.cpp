#include "documents/layout/columns.hpp"

#include <algorithm>

namespace rolecall::layout {
namespace {

int largest_size(const Lines& lines) {
    int largest = 0;
    for (const auto& line : lines) {
        for (const auto& run : line.runs) {
            largest = run.end - run.begin > 2 && !is_heading_line(line) ? std::max(largest, run.size) : largest;
        }
    }
    return largest;
}

}  // namespace

void indent_from_edge(Lines& lines) {
    const auto is_unclaimed = [](const Line& line) { return line.column == 0 && !line.cell_lefts.empty(); };
    int edge = max_measure;
    for (const auto& line : lines) {
        edge = is_unclaimed(line) ? std::min(edge, line.cell_lefts.front()) : edge;
    }
    for (auto& line : lines) {
        line.indent = is_unclaimed(line) ? line.cell_lefts.front() - edge : line.indent;
    }
}

void Columns::add(Lines& lines, std::vector<Lines> sides) {
    const auto titled = std::ranges::max_element(sides, {}, largest_size);
    if (lines.size() < 3 && titled != sides.end() && largest_size(*titled) * 4 > largest_size(sides.front()) * 5) {
        std::rotate(sides.begin(), titled, titled + 1);
    }
    for (auto& side : sides) {
        indent_from_edge(side);
        ++last_;
        for (auto& line : side) {
            line.gap_above = &line == side.data() && !lines.empty() ? std::max(line.gap_above, 100) : line.gap_above;
            line.column = line.column == 0 ? last_ : line.column;
            lines.push_back(std::move(line));
        }
    }
}

}  // namespace rolecall::layout
