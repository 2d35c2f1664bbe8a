#include "documents/layout/fragments.hpp"

#include <cmath>
#include <span>

#include "documents/layout/chains.hpp"
#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

// Gaps, in ems. A space is 0.2 to 0.35 of one, and the padding between two cells of a Word table about 1.
constexpr double wider_than_a_space = 0.42;
constexpr double parts_cells = 1.3;

bool is_lone_bullet(const PlacedWord& word, const PlacedWord& next) {
    const auto codes = code_points(word.text);
    if (codes.size() != 1) {
        return false;
    }
    // Word's second-level bullet is an o in Courier.
    const bool stands_apart = gap_between(word, next) > wider_than_a_space || word.style.font != next.style.font;
    return is_bullet(codes[0]) ||
           (stands_apart && std::u32string_view(U"o-–*>§→").find(codes[0]) != std::u32string_view::npos &&
            date_sequel("2000", word.text + ' ' + next.text) == Sequel::no);
}

/// Where the stretches of a page begin. A word that begins at the same place starts a cell, even after a narrow gap.
class Edges {
public:
    explicit Edges(const std::vector<Chain>& chains) {
        for (const auto& chain : chains) {
            for (std::size_t at = 0; at < chain.size(); ++at) {
                if (at == 0 || gap_between(chain[at - 1], chain[at]) > parts_cells) {
                    lefts_.push_back(chain[at].box.left);
                }
            }
        }
        std::ranges::sort(lefts_);
    }

    bool has(double left) const {
        return std::ranges::upper_bound(lefts_, left + 0.4) - std::ranges::lower_bound(lefts_, left - 0.4) >= 2;
    }

private:
    std::vector<double> lefts_;
};

/// Whether the gap before `at` is one of several alike, as in a justified or typewritten line.
bool is_stretched_space(const Chain& chain, std::size_t at) {
    const double gap = gap_between(chain[at - 1], chain[at]);
    int alike = 0;
    int narrower = 0;
    int in_lower_case = 0;
    for (std::size_t other = at > 3 ? at - 3 : 1; other < std::min(at + 4, chain.size()); ++other) {
        const double ratio = gap_between(chain[other - 1], chain[other]) / gap;
        alike += other != at && ratio > 0.8 && ratio < 1.25 ? 1 : 0;
        narrower += ratio * gap > no_space && ratio < 0.55 ? 1 : 0;
        in_lower_case += starts_in_lower_case(chain[other].text) ? 1 : 0;
    }
    return alike > narrower &&
           (gap < 0.9 || (in_lower_case > 0 && gap < parts_cells) || (in_lower_case >= 2 && alike >= 2));
}

/// A typewriter's space is as wide as its letters.
bool is_typewritten_space(const PlacedWord& before, const PlacedWord& word) {
    const double gap = word.box.left - before.box.right;
    const auto is_pitch_of = [&](const PlacedWord& each) {
        return std::abs(each.box.width() / static_cast<double>(code_points(each.text).size()) - gap) < 0.02 * gap;
    };
    return is_pitch_of(before) && is_pitch_of(word);
}

/// A name or heading with its letters spread out has wide spaces too.
bool is_spread_title(const Chain& chain, std::size_t at, double body_em) {
    const auto& before = chain[at - 1];
    const auto& word = chain[at];
    const auto is_wide = [](const PlacedWord& each) {
        return is_in_capitals(each.text) &&
               each.box.width() > 0.78 * each.box.height() * static_cast<double>(code_points(each.text).size());
    };
    const bool is_large = std::min(before.box.height(), word.box.height()) > 1.45 * body_em;
    return gap_between(before, word) < 1.6 && (is_large || (is_wide(before) && is_wide(word)));
}

/// A date that fills its gutter leaves little more than a space before the text.
bool follows_gutter_date(const Chain& chain, std::size_t at) {
    constexpr std::size_t most_words = 7;
    if (at > most_words || date_shape(chain[at].text).alone) {
        return false;
    }
    std::string before;
    for (const auto& word : std::span(chain).first(at)) {
        before += word.text + ' ';
    }
    return date_shape(before).is_date() && before.find_first_of("0123456789") != std::string::npos;
}

bool starts_fragment(const Chain& chain, std::size_t at, const Edges& edges, double body_em) {
    const auto& before = chain[at - 1];
    const auto& word = chain[at];
    const double gap = gap_between(before, word);
    if (word.after_tab || before.text.empty()) {
        return true;
    }
    if (gap > no_space && edges.has(word.box.left) && follows_gutter_date(chain, at)) {
        return true;
    }
    if (gap < wider_than_a_space || is_stretched_space(chain, at) || is_typewritten_space(before, word) ||
        is_spread_title(chain, at, body_em)) {
        return false;
    }
    if (gap > parts_cells || edges.has(word.box.left)) {
        return true;
    }
    const auto is_mark = [&](const std::string& text) {
        return before.style == word.style && words_without_accents(text).empty() &&
               (&text == &before.text || !is_bullet(code_points(text).front()));
    };
    const bool is_typed_twice = std::string_view(".,:;").find(before.text.back()) != std::string_view::npos ||
                                starts_in_lower_case(word.text) || is_mark(before.text) || is_mark(word.text);
    const double larger_em = std::max(before.box.height(), word.box.height());
    return word.box.left - before.box.right > may_part_cells * larger_em && !is_typed_twice;
}

Fragment fragment_of(std::span<const PlacedWord> words, int page_number) {
    const bool has_bullet = words.size() > 1 && is_lone_bullet(words[0], words[1]);
    const double left = words.front().box.left;
    words = words.subspan(has_bullet ? 1 : 0);
    const auto& longest = *std::ranges::max_element(words, {}, [](const PlacedWord& word) { return word.text.size(); });
    Fragment fragment{.line = {.page = page_number, .cell_lefts = {measure(left)}},
                      .box = {left, longest.box.top, words.back().box.right, longest.box.bottom},
                      .text_left = words.front().box.left};
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool spaced = at > 0 && gap_between(words[at - 1], words[at]) > no_space;
        add_text(fragment.line, (spaced ? " " : "") + words[at].text, words[at].style, words[at].confidence);
        if (fragment.line.text.find(' ') == std::string::npos) {
            fragment.first_word = words[at].box.right - fragment.text_left;
        }
    }
    if (has_bullet) {
        make_item(fragment.line);
    } else if (mend_bullet(fragment.line); is_item(fragment.line) && words.size() > 1 && words[0].text.size() <= 3) {
        fragment.text_left = words[1].box.left;
    }
    fragment.last = fragment.box;
    const auto& box = fragment.box;
    fragment.line.box = Box{measure(box.left), measure(box.top), measure(box.right), measure(box.bottom)};
    read_cues(fragment);
    return fragment;
}

/// A rating's dots, a typed rule or a table's border says nothing. A dash may be half of a range.
bool is_ornament(const Fragment& fragment) {
    const bool is_dash = fragment.dates.alone && fragment.line.text.size() <= 3;
    return !is_dash && words_without_accents(fragment.line.text).empty();
}

/// A heading takes the place of a dash that is set over it as a rule, for its section starts level with the dash.
void lift_ruled_headings(Fragments& fragments) {
    for (auto dash = fragments.begin(); dash != fragments.end(); ++dash) {
        if (dash->line.text != "—") {
            continue;
        }
        const auto near = std::span(dash + 1, std::min<std::ptrdiff_t>(fragments.end() - dash - 1, 6) + dash + 1);
        const auto below =
            std::ranges::find_if(near, [&](const Fragment& other) { return common(other.box, dash->box).width() > 0; });
        if (below != near.end() && below->is_heading && below->box.top - dash->box.bottom < 2 * below->em()) {
            below->last = below->box = {below->box.left, dash->box.top, below->box.right, dash->box.top + below->em()};
            dash->line.text.clear();
        }
    }
    std::erase_if(fragments, [](const Fragment& fragment) { return fragment.line.text.empty(); });
}

/// A table's border parts two words, however narrow its padding.
void part_at_borders(std::vector<Chain>& chains, std::vector<Rect> rules) {
    std::erase_if(rules, [](const Rect& rule) { return rule.height() < std::max(rule.width(), 14.0); });
    std::ranges::sort(rules, {}, &Rect::centre);
    for (auto& chain : chains) {
        for (std::size_t at = 1; at < chain.size(); ++at) {
            const Rect& box = chain[at].box;
            const auto first = std::ranges::upper_bound(rules, chain[at - 1].box.right, {}, &Rect::centre);
            const auto last = std::ranges::lower_bound(first, rules.end(), box.left, {}, &Rect::centre);
            chain[at].after_tab = chain[at].after_tab || std::any_of(first, last, [&](const Rect& rule) {
                                      return rule.top < box.top && rule.bottom > box.bottom;
                                  });
        }
    }
}

}  // namespace

Fragments fragments_of(const PageWords& page, int page_number) {
    auto chains = chains_of(page.words);
    part_at_borders(chains, page.rules);
    const Edges edges(chains);
    std::vector<double> ems;
    std::ranges::transform(page.words, std::back_inserter(ems),
                           [](const PlacedWord& word) { return word.box.height(); });
    const double body_em = quantile(ems, 0.5);
    Fragments fragments;
    for (const auto& chain : chains) {
        for (std::size_t begin = 0; begin < chain.size();) {
            std::size_t end = begin + 1;
            if (chain[begin].text.empty()) {
                begin = end;
                continue;
            }
            if (end < chain.size() && !chain[end].text.empty() && is_lone_bullet(chain[begin], chain[end])) {
                ++end;
            }
            while (end < chain.size() && !chain[end].text.empty() && !starts_fragment(chain, end, edges, body_em)) {
                ++end;
            }
            fragments.push_back(fragment_of(std::span(chain).subspan(begin, end - begin), page_number));
            begin = end;
        }
    }
    std::erase_if(fragments, is_ornament);
    const auto middle = [](const Fragment& fragment) { return fragment.box.middle(); };
    std::ranges::stable_sort(fragments, {}, middle);
    lift_ruled_headings(fragments);
    std::ranges::stable_sort(fragments, {}, middle);
    return fragments;
}

void read_cues(Fragment& fragment) {
    fragment.dates = date_shape(fragment.line.text);
    const Line& line = fragment.line;
    // A sentence may leave "training" alone on its last line.
    const bool stands_out = !starts_in_lower_case(line.text) || (!line.runs.empty() && line.runs.front().bold) ||
                            is_history_heading(line.text);
    fragment.is_heading = stands_out && is_section_heading(line.text);
}

Rect box_around(std::span<const Fragment> fragments) {
    Rect box = fragments.empty() ? Rect{} : fragments.front().box;
    for (const auto& fragment : fragments) {
        box = around(box, fragment.box);
    }
    return box;
}

}  // namespace rolecall::layout
