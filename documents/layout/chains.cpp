#include "documents/layout/chains.hpp"

#include <cmath>
#include <map>
#include <optional>
#include <span>

#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

// Gaps, in ems.
constexpr double uneven_spacing = 0.14;
constexpr double bullet_reach = 4;

std::vector<double> sorted_gaps(std::span<const PlacedWord> run) {
    std::vector<double> gaps;
    for (std::size_t at = 1; at < run.size(); ++at) {
        gaps.push_back(gap_between(run[at - 1], run[at]));
    }
    std::ranges::sort(gaps);
    return gaps;
}

/// The gap between the letters of "W O R K", if the run is spaced so. Poppler leaves close letters together, which
/// gives "E D U C AT I O N" and even "EXPERI ENCE".
std::optional<double> letter_spacing(std::span<const PlacedWord> run) {
    const auto gaps = sorted_gaps(run);
    if (gaps.empty()) {
        return std::nullopt;
    }
    const double spacing = gaps[(gaps.size() - 1) / 2];
    const auto letters = std::ranges::count_if(run, [](const PlacedWord& word) {
        return code_points(word.text).size() == 1 && !words_without_accents(word.text).empty();
    });
    if (letters >= 4 && letters * 5 >= std::ssize(run) * 3) {
        return spacing;
    }
    std::string spaced;
    std::string closed;
    for (std::size_t at = 0; at < run.size() && closed.size() < 60; ++at) {
        spaced += (at > 0 ? " " : "") + run[at].text;
        closed += (at > 0 && gap_between(run[at - 1], run[at]) > spacing + uneven_spacing ? " " : "") + run[at].text;
    }
    const bool has_two_gaps =
        letters > 0 && run.size() >= 4 && spacing < 0.3 && gaps.back() > 2.3 * spacing && gaps.back() < 1;
    const bool spells_heading = is_section_heading(closed) && !is_section_heading(spaced);
    return spells_heading || (has_two_gaps && is_in_capitals(spaced)) ? std::optional(spacing) : std::nullopt;
}

/// Widens each letter over its spacing, so that only the gaps between words are left.
void close_up(std::span<PlacedWord> run) {
    const auto spacing = letter_spacing(run);
    for (std::size_t at = 1; spacing && at < run.size(); ++at) {
        if (const double gap = gap_between(run[at - 1], run[at]); gap < 2 * *spacing + may_part_cells) {
            run[at - 1].box.right =
                run[at].box.left - (gap < *spacing + uneven_spacing ? 0 : 0.3) * run[at].box.height();
        }
    }
}

void mend_letter_spacing(Chain& chain) {
    const auto is_piece = [](const PlacedWord& word) {
        return !word.text.empty() && (word.text.size() <= 3 || (is_in_capitals(word.text) && word.text.size() < 12));
    };
    for (auto begin = chain.begin(); begin != chain.end();) {
        begin = std::find_if(begin, chain.end(), is_piece);
        auto end = begin == chain.end() ? begin : std::next(begin);
        while (end != chain.end() && is_piece(*end) && gap_between(*std::prev(end), *end) < 2) {
            ++end;
        }
        close_up({begin, end});
        begin = end;
    }
}

}  // namespace

double gap_between(const PlacedWord& a, const PlacedWord& b) {
    return (b.box.left - a.box.right) / std::max(std::min(a.box.height(), b.box.height()), 1.0);
}

std::vector<Chain> chains_of(std::vector<PlacedWord> words) {
    std::ranges::stable_sort(words, {}, [](const PlacedWord& word) { return word.box.left; });
    std::vector<Chain> chains;
    std::multimap<double, std::size_t> open;  // By the middle of each chain's last word.
    for (auto& word : words) {
        const double reach = 1.5 * word.box.height();
        auto best = open.end();
        double least = bullet_reach * 3;
        for (auto at = open.lower_bound(word.box.middle() - reach);
             at != open.end() && at->first <= word.box.middle() + reach;) {
            const auto& last = chains[at->second].back();
            const double gap = gap_between(last, word);
            const double cost = gap + 4 * std::abs(at->first - word.box.middle()) / word.box.height();
            if (gap > -0.6 && gap <= bullet_reach && cost < least && share_a_row(last.box, word.box)) {
                least = cost;
                best = at;
            }
            at = word.box.left - last.box.right > bullet_reach * last.box.height() && at != best ? open.erase(at)
                                                                                                 : std::next(at);
        }
        std::size_t index = chains.size();
        if (best == open.end()) {
            chains.emplace_back();
        } else {
            index = open.extract(best).mapped();
        }
        open.emplace(word.box.middle(), index);
        chains[index].push_back(std::move(word));
    }
    std::ranges::for_each(chains, mend_letter_spacing);
    return chains;
}

}  // namespace rolecall::layout
