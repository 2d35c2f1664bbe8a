#include "documents/layout/struck.hpp"

#include <optional>

#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

/// The words on either side of those that were struck are still one phrase.
void close_gap(std::vector<PlacedWord>& words, const Rect& crossed) {
    for (auto& word : words) {
        if (const double gap = crossed.left - word.box.right;
            share_a_row(word.box, crossed) && gap > 0 && gap < 0.5 * word.box.height()) {
            word.box.right = crossed.right;
        }
    }
}

}  // namespace

Strikes drop_struck_words(PageWords& page) {
    Strikes strikes;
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
        const bool is_on_top = std::ranges::any_of(page.overlines, is_part);
        if (words == 0 || (!is_on_top && std::ranges::any_of(page.pale_rules, is_part))) {
            return false;
        }
        if (rule.width() > crossed->width() + 2.5 * crossed->height() ||
            (covered < 0.85 * rule.width() && !is_on_top)) {
            if (words >= (is_on_top ? 2 : 3) && !page.page.ocr) {
                strikes.unsure_areas.push_back(*crossed);
            }
            return false;
        }
        std::ranges::copy_if(page.words, std::back_inserter(strikes.removed), is_crossed);
        std::erase_if(page.words, is_crossed);
        close_gap(page.words, *crossed);
        strikes.words += words;
        return true;
    });
    return strikes;
}

}  // namespace rolecall::layout
