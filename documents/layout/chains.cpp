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

/// "O DILE": a capital and then small capitals, which a little letter spacing parts.
void join_small_capitals(Chain& chain) {
    for (std::size_t at = 1; at < chain.size(); ++at) {
        PlacedWord& initial = chain[at - 1];
        PlacedWord& rest = chain[at];
        const double ratio = rest.box.height() / initial.box.height();
        const double gap = gap_between(initial, rest);
        if (ratio < 0.55 || ratio > 0.9 || gap > 1 || initial.style.font != rest.style.font ||
            code_points(initial.text).size() != 1 || !is_in_capitals(initial.text) ||
            !(starts_in_lower_case(rest.text) || is_in_capitals(rest.text))) {
            continue;
        }
        const auto letters = static_cast<double>(code_points(rest.text).size());
        // Capitals with that gap between each two are so wide.
        if (rest.box.width() / rest.box.height() > 0.5 * letters + 0.8 * gap * (letters - 1)) {
            initial.box.right = rest.box.left;
            if (at + 1 < chain.size() && gap > no_space && gap_between(rest, chain[at + 1]) > gap + uneven_spacing &&
                gap_between(rest, chain[at + 1]) < 2 * gap + may_part_cells) {
                rest.box.right = chain[at + 1].box.left - 0.3 * rest.box.height();
            }
        }
    }
}

/// Whether the gap is too narrow for a space, yet wider than kerning leaves.
bool is_tight(const PlacedWord& before, const PlacedWord& word) {
    const double gap = gap_between(before, word);
    return gap > 0.05 && gap <= no_space && before.style == word.style && before.text.size() + word.text.size() > 2;
}

struct Spaces {
    int tight = 0;
    int usual = 0;

    void count(const Chain& chain) {
        for (std::size_t at = 1; at < chain.size(); ++at) {
            const double gap = gap_between(chain[at - 1], chain[at]);
            const bool are_capitals = is_in_capitals(chain[at - 1].text) && is_in_capitals(chain[at].text);
            tight += is_tight(chain[at - 1], chain[at]) && !are_capitals ? 1 : 0;
            usual += gap > no_space && gap < may_part_cells ? 1 : 0;
        }
    }
};

/// Narrow gaps are spaces where a page or a line has little else, and before a capital within a word.
void open_tight_spaces(std::vector<Chain>& chains) {
    const auto has_any = [](const Chain& chain) { return std::ranges::adjacent_find(chain, is_tight) != chain.end(); };
    if (std::ranges::none_of(chains, has_any)) {
        return;
    }
    Spaces page;
    std::ranges::for_each(chains, [&](const Chain& chain) { page.count(chain); });
    for (auto& chain : chains) {
        Spaces line;
        line.count(chain);
        const bool is_habit = (page.tight >= 3 && page.tight * 3 >= page.usual) || (line.tight >= 2 && line.usual == 0);
        for (std::size_t at = 1; at < chain.size(); ++at) {
            PlacedWord& before = chain[at - 1];
            const PlacedWord& word = chain[at];
            const auto is_new_word = [&] {
                return !is_in_capitals(before.text) && is_in_capitals(utf8(code_points(word.text).substr(0, 1)));
            };
            if (is_tight(before, word) && (is_habit || is_new_word())) {
                before.box.right = word.box.left - 1.2 * no_space * word.box.height();
            }
        }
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
    std::ranges::for_each(chains, join_small_capitals);
    open_tight_spaces(chains);
    return chains;
}

}  // namespace rolecall::layout
