#include "reader/spans/cv.hpp"

#include <algorithm>

namespace rolecall::builtin {

Cv::Cv(const Document& source, const Outline& its_outline)
    : WordedLines(worded_lines(source)), outline(its_outline), entry_dates(source.lines.size()) {
    for (const auto& range : outline.dates) {
        for (const auto& stretch : range.stretches) {
            if (range.heads_entry) {
                entry_dates[static_cast<std::size_t>(stretch.line - 1)].push_back({stretch, &range});
            }
        }
    }
    for (auto& dates : entry_dates) {
        std::ranges::sort(dates, {}, [](const DateStretch& date) { return date.at.begin; });
    }
    for (const auto& each : source.lines) {
        int& edge = right_edges[each.column];
        edge = std::max(edge, each.box ? each.box->right : 0);
    }
}

bool Cv::holds_only_dates(int number) const {
    constexpr std::size_t most_other_bytes = 12;
    if (!is_dated(number)) {
        return false;
    }
    const Stretch& at = entry_dates[static_cast<std::size_t>(number - 1)].front().at;
    return line(number).text.size() <= at.end - at.begin + most_other_bytes;
}

int Cv::left_of_cell(int number, std::size_t cell) const {
    const Line& own = line(number);
    if (cell < own.cell_lefts.size()) {
        return own.cell_lefts[cell];
    }
    return cell == 0 && own.box ? own.box->left : 0;
}

}  // namespace rolecall::builtin
