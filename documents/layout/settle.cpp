#include "documents/layout/settle.hpp"

#include <algorithm>

#include "documents/layout/columns.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

/// "Jan 2019 –⇥Clerk" over "Present⇥Acme": the end of the range moves up.
void join_typed_range(Line& above, Line& below) {
    Lines first = cells_of(above);
    Lines second = cells_of(below);
    for (const bool at_start : {true, false}) {
        Line& begun = at_start ? first.front() : first.back();
        Line& rest = at_start ? second.front() : second.back();
        if (date_sequel(begun.text, rest.text) == Sequel::surely && date_shape(begun.text).points > 0) {
            append(begun, rest, " ");
            rest.text.clear();
            above = row_of(first);
            below = row_of(second);
            return;
        }
    }
}

}  // namespace

void settle(Lines& lines) {
    for (std::size_t at = 1; at < lines.size(); ++at) {
        if (lines[at].column == lines[at - 1].column && lines[at].gap_above < 100) {
            join_typed_range(lines[at - 1], lines[at]);
        }
    }
    indent_from_edge(lines);
    std::vector<int> gaps;
    std::ranges::transform(lines, std::back_inserter(gaps), &Line::gap_above);
    std::ranges::sort(gaps);
    for (auto& line : lines) {
        line.gap_above -= gaps[gaps.size() / 4];
    }
    finish(lines);
}

}  // namespace rolecall::layout
