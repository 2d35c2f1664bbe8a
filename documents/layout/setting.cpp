#include "documents/layout/setting.hpp"

#include <cmath>

#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

struct Stacked {
    const Fragment* above;
    const Fragment* below;
};

/// Each fragment with the one right above it.
std::vector<Stacked> stacked_in(const Fragments& fragments) {
    std::vector<Stacked> pairs;
    for (std::size_t at = 1; at < fragments.size(); ++at) {
        for (std::size_t back = 1; back <= std::min<std::size_t>(at, 6); ++back) {
            if (common(fragments[at - back].box, fragments[at].box).width() > 0) {
                pairs.push_back({&fragments[at - back], &fragments[at]});
                break;
            }
        }
    }
    return pairs;
}

double gap_of(const Stacked& pair) {
    return -common(pair.above->last, pair.below->box).height() / pair.below->em();
}

std::pair<int, bool> type_of(const Fragment& fragment) {
    const auto& runs = fragment.line.runs;
    return runs.empty() ? std::pair(0, false) : std::pair(runs.front().size, runs.front().bold);
}

/// A long line whose words read on in the next, or a long list item that goes on under its own text.
bool has_plainly_wrapped(const Stacked& pair) {
    const auto& [above, below] = pair;
    const bool is_flush = std::abs(below->box.left - above->text_left) < 0.35 * below->em();
    return is_flush && above->box.width() > wide_slot * above->em() && !is_item(below->line) && gap_of(pair) < 1 &&
           (above->text_left > above->box.left || reads_on(above->line.text, below->line.text));
}

bool ends_in_hyphen(const Fragment& fragment) {
    return fragment.line.text.ends_with('-');
}

}  // namespace

Vocabulary vocabulary_of(const std::vector<Fragments>& pages) {
    Vocabulary vocabulary;
    if (std::ranges::none_of(pages, [](const Fragments& page) { return std::ranges::any_of(page, ends_in_hyphen); })) {
        return vocabulary;
    }
    std::vector<std::string> broken;
    for (const auto& page : pages) {
        for (const auto& fragment : page) {
            const auto words = words_without_accents(fragment.line.text);
            vocabulary.words.insert(words.begin(), words.end() - (ends_in_hyphen(fragment) && !words.empty() ? 1 : 0));
        }
        for (const auto& [above, below] : stacked_in(page)) {
            if (!ends_in_hyphen(*above) || !starts_in_lower_case(below->line.text)) {
                continue;
            }
            const auto before = words_without_accents(above->line.text);
            const auto after = words_without_accents(below->line.text);
            if (!before.empty() && !after.empty()) {
                broken.push_back(before.back() + after.front());
            }
        }
    }
    // One may be a word that its author spells both ways.
    vocabulary.hyphenates =
        std::ranges::count_if(broken, [&](const std::string& word) { return vocabulary.words.contains(word); }) >= 2;
    return vocabulary;
}

bool Leading::parts(const Fragment& above, const Fragment& below) const {
    // Browsers round each baseline to a pixel.
    constexpr double rounding = 0.12;
    const auto wrapped = of_wraps.find(type_of(below));
    return wrapped != of_wraps.end() && gap_of({&above, &below}) > wrapped->second + rounding;
}

Leading leading_of(const Fragments& fragments, const Page& page) {
    std::vector<double> gaps;
    std::map<std::pair<int, bool>, std::vector<double>> wraps;
    for (const auto& pair : stacked_in(fragments)) {
        gaps.push_back(gap_of(pair));
        // OCR does not place lines finely enough.
        if (!page.ocr && has_plainly_wrapped(pair)) {
            wraps[type_of(*pair.below)].push_back(gaps.back());
        }
    }
    Leading leading{.usual = std::clamp(quantile(gaps, 0.25), 0.1, 1.0)};
    for (const auto& [type, its_gaps] : wraps) {
        leading.of_wraps[type] = quantile(its_gaps, 0.5);
    }
    return leading;
}

Setting setting_of(const Fragments& fragments, const PageWords& page, const Vocabulary& vocabulary) {
    const Rect box = box_around(fragments);
    // The right margin is taken to be as wide as the left, or up to twice that where lines are seen to wrap before it.
    const bool wraps = std::ranges::any_of(stacked_in(fragments), has_plainly_wrapped);
    const double margin = std::min((wraps ? 2 : 1) * box.left, 110.0);
    return {.left = box.left,
            .right = std::max(box.right, page.page.width - margin),
            .leading = leading_of(fragments, page.page),
            .page = &page,
            .vocabulary = &vocabulary};
}

}  // namespace rolecall::layout
