#include "documents/layout/struck.hpp"

#include <optional>

#include "documents/layout/cues.hpp"

namespace rolecall::layout {

int drop_struck_words(PageWords& page) {
    int count = 0;
    std::erase_if(page.rules, [&](const Rect& rule) {
        // An underline lies at 0.85 of the word's height or lower.
        const auto is_crossed = [&](const PlacedWord& word) {
            const double depth = rule.middle() - word.box.top;
            return depth > 0.36 * word.box.height() && depth < 0.7 * word.box.height() &&
                   common(rule, word.box).width() > 0.6 * word.box.width();
        };
        if (rule.width() < rule.height()) {
            return false;
        }
        std::optional<Rect> crossed;
        int words = 0;
        double covered = 0;
        for (const auto& word : page.words) {
            if (is_crossed(word)) {
                crossed = around(crossed.value_or(word.box), word.box);
                covered += word.box.width() + 0.3 * word.box.height();
                words += words_without_accents(word.text).empty() ? 0 : 1;
            }
        }
        // A rule that leads from a name to its dates, or passes behind a heading, is mostly bare.
        const auto is_part = [&](const Rect& over) {
            return common(over, rule).width() > 0 && common(over, rule).height() >= 0;
        };
        if (words == 0 || rule.width() > crossed->width() + 2.5 * crossed->height() ||
            std::ranges::any_of(page.pale_rules, is_part) ||
            (covered < 0.85 * rule.width() && std::ranges::none_of(page.overlines, is_part))) {
            return false;
        }
        std::erase_if(page.words, is_crossed);
        // The words on either side are still one phrase.
        for (auto& word : page.words) {
            if (const double gap = crossed->left - word.box.right;
                share_a_row(word.box, *crossed) && gap > 0 && gap < 0.5 * word.box.height()) {
                word.box.right = crossed->right;
            }
        }
        count += words;
        return true;
    });
    return count;
}

}  // namespace rolecall::layout
