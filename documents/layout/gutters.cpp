#include "documents/layout/gutters.hpp"

#include <cmath>
#include <ranges>
#include <set>

#include "documents/layout/strips.hpp"

namespace rolecall::layout {
namespace {

/// A table's borders cross its channels. Nothing is drawn across a gutter.
int rules_across(Slab slab, double x, const std::vector<Rect>& rules) {
    std::set<int> heights;
    for (const auto& rule : rules) {
        if (rule.left < x - 12 && rule.right > x + 12 && rule.top > slab.front().box.bottom &&
            rule.top < slab.back().box.top) {
            heights.insert(measure(rule.top / 4));
        }
    }
    return static_cast<int>(heights.size());
}

const Fragment* first_heading_pair(const Strip& left, const Strip& right) {
    for (const auto* heading : left.lines) {
        const auto is_pair = [&](const Fragment& line) {
            return line.is_heading && share_a_row(line.box, heading->box);
        };
        if (heading->is_heading && right.count(is_pair) > 0) {
            return heading;
        }
    }
    return nullptr;
}

/// Headings in a margin follow each other with nothing between them, as their sections are across the channel.
bool has_empty_sections(const Strip& strip) {
    int empty = 0;
    for (std::size_t at = 1; at < strip.lines.size(); ++at) {
        const auto& [above, below] = std::tie(*strip.lines[at - 1], *strip.lines[at]);
        empty += above.is_heading && below.is_heading && below.box.top - above.box.bottom > below.em() ? 1 : 0;
    }
    return empty >= 2 && empty * 2 >= strip.headings();
}

/// Lines of even spacing are level by chance. A work history with its dates is whole without the sections beside it.
bool is_rail_beside(const Strip& rail, const Strip& main) {
    const auto heads_history = [](const Fragment& line) {
        return line.is_heading && is_history_heading(line.line.text);
    };
    const auto has_range = [](const Fragment& line) { return line.dates.points >= 2; };
    return rail.headings() >= 2 && rail.count(heads_history) == 0 && rail.count(has_range) == 0 &&
           main.count(heads_history) > 0 && main.count(has_range) >= 2;
}

/// `as_before` where the previous page ended with a gutter here, so that less evidence will do.
bool are_columns(Slab slab, double x, const std::vector<Rect>& rules, bool as_before) {
    const Strip left = side_of(slab, x, Side::left);
    const Strip right = side_of(slab, x, Side::right);
    const auto is_tied = [&](const Strip& strip, const Strip& other) {
        return (!as_before || (!strip.far_edge && !strip.has_own_dates)) && holds_dates_of(strip, other);
    };
    if (left.lines.empty() || right.lines.empty() || is_tied(left, right) || is_tied(right, left)) {
        return false;
    }
    const Strip& sparse = left.size() <= right.size() ? left : right;
    const Strip& dense = &sparse == &left ? right : left;
    const Ties ties = ties_of(sparse, dense);
    if (as_before) {
        return true;
    }
    if (sparse.size() < 2 || sparse.size() == sparse.headings() || has_empty_sections(sparse)) {
        return false;
    }
    const auto is_list = [](const Strip& strip) {
        return strip.count([](const Fragment& line) { return is_item(line.line); }) * 3 >= strip.size() * 2;
    };
    if (first_heading_pair(left, right) != nullptr || (is_list(left) && is_list(right))) {
        return true;
    }
    const int rules_crossing = rules_across(slab, x, rules);
    if (left.headings() > 0 && right.headings() > 0 && rules_crossing < 5) {
        return ties.blocks < 4 || ties.level() < 0.85 || is_rail_beside(left, right) || is_rail_beside(right, left);
    }
    if (rules_crossing >= 2) {
        return false;
    }
    if (sparse.headings() > 0) {
        return ties.level() < 0.6 && ties.other_lines > sparse.headings();
    }
    // A rail may have icons in place of headings.
    const bool has_contacts = sparse.count([](const Fragment& line) { return is_address(line.line.text); }) > 0;
    const bool drifts = ties.other_lines >= 10 && ties.level_lines * 3 < ties.other_lines * 2;
    if (has_contacts && drifts && ties.dates <= 1 && dense.headings() >= 2) {
        return true;
    }
    const bool is_small_table = sparse.size() < 10 && ties.level_lines * 3 >= sparse.size() * 2;
    // Such as the ratings that stand, flush right, between a rail's skills.
    const bool is_staggered = sparse.count([&](const Fragment& line) { return has_text_beside(line, dense); }) == 0;
    return sparse.size() >= 4 && !is_small_table && !is_staggered && ties.level() <= 0.5 &&
           ties.dates * 2 < ties.blocks;
}

/// The first fragment of the row that `at` is in.
std::size_t row_start(Slab slab, std::size_t at) {
    const Rect row = slab[at].box;
    while (at > 0 && share_a_row(slab[at - 1].box, row)) {
        --at;
    }
    return at;
}

/// Whether a section opens on the narrow side of a channel that lies well off the middle of `box`.
bool starts_rail(Slab slab, double x, const Rect& box) {
    const bool is_left = x < box.centre();
    const Strip rail = side_of(slab, x, is_left ? Side::left : Side::right);
    const Strip main = side_of(slab, x, is_left ? Side::right : Side::left);
    return std::abs(x - box.centre()) > 0.1 * box.width() && rail.headings() > 0 && !rail.lines.back()->is_heading &&
           !holds_dates_of(rail, main) && !holds_dates_of(main, rail);
}

/// A channel runs on above and below its columns for as long as lines are short. Those lines are given back.
Gutter trimmed(Slab all, Gutter gutter) {
    const auto part = [&](std::size_t begin, std::size_t end) { return all.subspan(begin, end - begin); };
    const auto has_dates_of_left = [&](Slab slab) {
        const Strip right = strip_beside(slab, gutter.x, Side::right);
        return right.headings() == 0 && holds_dates_of(right, strip_beside(slab, gutter.x, Side::left));
    };
    const Slab whole = part(gutter.begin, gutter.end);
    const Fragment* pair =
        first_heading_pair(strip_beside(whole, gutter.x, Side::left), strip_beside(whole, gutter.x, Side::right));
    if (pair != nullptr) {
        const auto start = std::max(row_start(all, static_cast<std::size_t>(pair - all.data())), gutter.begin);
        const Slab above = part(gutter.begin, start);
        const bool is_kept =
            starts_rail(above, gutter.x, box_around(all)) || are_columns(above, gutter.x, {}, /*as_before=*/false);
        gutter.begin = is_kept ? gutter.begin : start;
    }
    // A heading that is centred over two lists belongs to neither.
    if (gutter.end - gutter.begin > 2 && !is_item(all[gutter.begin].line) && is_item(all[gutter.begin + 1].line) &&
        is_item(all[gutter.begin + 2].line) && share_a_row(all[gutter.begin + 1].box, all[gutter.begin + 2].box)) {
        ++gutter.begin;
    }
    std::size_t end = gutter.end;
    for (std::size_t at = gutter.end; at-- > gutter.begin + 1;) {
        if (all[at].box.left >= gutter.x && all[at].is_heading) {
            break;
        }
        if (!all[at].is_heading || row_start(all, at) != at) {
            continue;
        }
        const Slab below = part(at, gutter.end);
        const bool heads_full_width =
            end == gutter.end && end < all.size() &&
            std::ranges::all_of(below, [&](const Fragment& line) { return line.box.left < gutter.x; });
        if (heads_full_width || (pair != nullptr && has_dates_of_left(below))) {
            end = at;
        }
    }
    const auto is_right = [&](const Fragment& line) { return line.box.left >= gutter.x; };
    const Slab kept = part(gutter.begin, end);
    const auto upwards = std::views::reverse(kept);
    const auto tail = static_cast<std::size_t>(std::ranges::find_if(upwards, is_right) - upwards.begin());
    const bool leads_into_next =
        end == gutter.end && end < all.size() && tail > 0 && tail <= 2 && tail < kept.size() &&
        row_start(all, end - tail) == end - tail &&
        all[end].box.top - all[end - 1].box.bottom < all[end - tail].box.top - all[end - tail - 1].box.bottom;
    gutter.end = leads_into_next ? end - tail : end;
    return gutter;
}

/// Headings that are centred over all of the text, and so end any columns above them.
std::set<const Fragment*> centred_headings(Slab all) {
    const double centre = box_around(all).centre();
    std::set<const Fragment*> headings;
    std::set<int> lefts;
    for (const auto& line : all) {
        if (line.is_heading && std::abs(line.box.centre() - centre) < 0.4 * line.em()) {
            headings.insert(&line);
            lefts.insert(measure(line.box.left / 4));
        }
    }
    // A column's heading may lie there by chance, but not two of different lengths.
    return lefts.size() >= 2 ? headings : std::set<const Fragment*>{};
}

/// The stretches in which no fragment crosses `x`, and one starts at it.
std::vector<Gutter> channels_at(Slab all, double x, double step, const std::set<const Fragment*>& spanning) {
    std::vector<Gutter> channels;
    const auto crosses = [&](const Fragment& line) {
        return (line.box.left < x && line.box.right > x - narrowest_channel) ||
               (line.is_heading && spanning.contains(&line));
    };
    for (std::size_t begin = 0; begin < all.size();) {
        std::size_t stop = begin;
        while (stop < all.size() && !crosses(all[stop])) {
            ++stop;
        }
        const std::size_t end = stop == all.size() ? stop : std::max(row_start(all, stop), begin);
        const auto starts_here = [&](const Fragment& line) { return line.box.left >= x && line.box.left < x + step; };
        if (end - begin >= 2 && std::ranges::any_of(all.subspan(begin, end - begin), starts_here)) {
            channels.push_back({x, begin, end});
        }
        begin = stop + 1;
        while (begin < all.size() && share_a_row(all[begin].box, all[stop].box)) {
            ++begin;
        }
    }
    return channels;
}

}  // namespace

std::optional<Gutter> find_gutter(const Fragments& fragments, const std::vector<Rect>& rules,
                                  std::optional<double> earlier) {
    const Rect box = box_around(fragments);
    const double step = std::max(box.width() / 400, 1.0);
    std::set<double> places{earlier.value_or(box.left)};
    for (const auto& fragment : fragments) {
        places.insert(std::floor(fragment.box.left / step) * step);
    }
    const auto spanning = centred_headings(fragments);
    std::optional<Gutter> best;
    const auto beats_best = [&](const Gutter& gutter) {
        return !best || gutter.end - gutter.begin > best->end - best->begin;
    };
    for (const double x : places) {
        for (const auto& channel : channels_at(fragments, x, x == earlier ? box.width() : step, spanning)) {
            if (x <= box.left || !beats_best(channel)) {
                continue;
            }
            const bool as_before = earlier && channel.begin == 0 && std::abs(x - *earlier) < 20;
            const Gutter gutter = as_before ? channel : trimmed(fragments, channel);
            if (beats_best(gutter) &&
                are_columns(Slab(fragments).subspan(gutter.begin, gutter.end - gutter.begin), x, rules, as_before)) {
                best = gutter;
            }
        }
    }
    return best;
}

}  // namespace rolecall::layout
