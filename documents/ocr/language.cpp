#include "documents/ocr/language.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "documents/installation.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall {
EmbeddedFiles ocr_data();
}

namespace rolecall::ocr {

LanguageGuess language_of(const std::vector<Mark>& marks) {
    std::map<std::string, int, std::less<>> seen;
    for (const auto& mark : marks) {
        for (const auto& word : layout::words_without_accents(mark.text)) {
            ++seen[word];
        }
    }
    const auto english = default_ocr_languages.front();
    std::vector<std::pair<int, std::string_view>> scores;
    for (const auto language : default_ocr_languages) {
        int score = language == english ? 2 : 0;
        const std::string common = collapse_spaces(embedded_file(ocr_data(), fmt::format("{}.txt", language)));
        for (const auto word : split(common, ' ')) {
            const auto found = seen.find(word);
            score += found == seen.end() ? 0 : std::min(found->second, 3);
        }
        scores.emplace_back(score, language);
    }
    std::ranges::stable_sort(scores, std::greater(), [](const auto& score) { return score.first; });
    const auto [score, language] = scores.front();
    // Staying with English for a while costs nothing, whereas leaving it late means reading more lines twice.
    return {std::string(language), score - scores[1].first >= (language == english ? 10 : 4)};
}

}  // namespace rolecall::ocr
