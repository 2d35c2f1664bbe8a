#include "reader/doubts/scan_doubts.hpp"

#include <fmt/core.h>

namespace rolecall::builtin {

void doubt_scanning(const Cv& cv, const Stretch& stretch, std::vector<Doubt>& doubts) {
    constexpr int sure_confidence = 70;
    const Line& line = cv.line(stretch.line);
    for (const auto& word : line.shaky) {
        const auto text = std::string_view(line.text).substr(word.begin, word.end - word.begin);
        if (word.confidence < sure_confidence && word.begin < stretch.end && word.end > stretch.begin &&
            !words_of(text).empty()) {
            doubts.push_back({stretch.line, fmt::format("The scan is unclear at \"{}\".", text)});
            return;
        }
    }
}

}  // namespace rolecall::builtin
