#include "reader/spans/cv.hpp"

#include <algorithm>

namespace rolecall::builtin {

ReaderInput::ReaderInput(const Document& source, const Outline& its_outline)
    : WordedLines(worded_lines(source)), outline(its_outline), entry_dates(source.lines.size()) {
    for (const auto& range : outline.dates) {
        for (const auto& text_range : range.ranges) {
            if (range.heads_entry) {
                entry_dates[static_cast<std::size_t>(text_range.line - 1)].push_back({text_range, &range});
            }
        }
    }
    for (auto& dates : entry_dates) {
        std::ranges::sort(dates, {}, [](const PlacedDates& date) { return date.at.begin; });
    }
}

bool ReaderInput::holds_only_dates(int number) const {
    constexpr std::size_t most_other_bytes = 12;
    if (!is_dated(number)) {
        return false;
    }
    const TextRange& at = entry_dates[static_cast<std::size_t>(number - 1)].front().at;
    return line(number).text.size() <= at.end - at.begin + most_other_bytes;
}

}  // namespace rolecall::builtin
