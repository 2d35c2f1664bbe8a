#include "documents/layout/gutters.hpp"

#include <cmath>
#include <set>
#include <span>

#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

using Slab = std::span<const Fragment>;

constexpr double narrowest_channel = 3;  // Points.

/// The text beside a channel, as far as the next channel that is as tall, from the top down.
struct Strip {
    std::vector<const Fragment*> lines;
    std::vector<bool> starts_block;
    std::optional<double> far_edge{};  ///< Where the next channel is, if there is one.

    template <class Test>
    int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(lines, [&](const Fragment* line) { return test(*line); }));
    }
    int size() const { return static_cast<int>(lines.size()); }
    int headings() const {
        return count([](const Fragment& line) { return line.is_heading; });
    }
};

void mark_blocks(Strip& strip) {
    std::vector<double> gaps;
    for (std::size_t at = 0; at < strip.lines.size(); ++at) {
        const auto& line = *strip.lines[at];
        gaps.push_back(at == 0 ? 100 : (line.box.top - strip.lines[at - 1]->box.bottom) / line.em());
    }
    auto apart = gaps;
    std::erase_if(apart, [](double gap) { return gap < -0.3; });
    const double leading = std::min(quantile(apart, 0.25), 0.6);
    for (std::size_t at = 0; at < gaps.size(); ++at) {
        strip.starts_block.push_back(gaps[at] > leading + 0.3 || (at > 0 && strip.lines[at - 1]->is_heading));
    }
}

Strip strip_beside(Slab slab, double x, bool left, int strips = 1) {
    const auto near_edge = [&](const Fragment* line) { return left ? x - line->box.right : line->box.left - x; };
    Strip strip;
    for (const auto& fragment : slab) {
        if ((fragment.box.left < x) == left) {
            strip.lines.push_back(&fragment);
        }
    }
    std::ranges::sort(strip.lines, {}, near_edge);
    double reach = 0;
    for (std::size_t at = 0; at < strip.lines.size(); ++at) {
        if (at >= 2 && near_edge(strip.lines[at]) > reach + narrowest_channel && --strips == 0) {
            strip.lines.resize(at);
            strip.far_edge = left ? x - reach - 1 : x + reach + 1;
            break;
        }
        reach = std::max(reach, near_edge(strip.lines[at]) + strip.lines[at]->box.width());
    }
    std::ranges::sort(strip.lines);
    mark_blocks(strip);
    return strip;
}

/// Whether `line` could start a table's row together with a line of the other strip.
bool is_level_with(const Fragment& line, const Strip& other) {
    auto at = std::ranges::lower_bound(other.lines, line.box.middle() - 2 * line.em(), {},
                                       [](const Fragment* each) { return each->box.middle(); });
    for (; at != other.lines.end() && (*at)->box.top < line.box.bottom; ++at) {
        const auto& beside = **at;
        const double offset =
            std::min({std::abs(beside.box.top - line.box.top), std::abs(beside.box.bottom - line.box.bottom),
                      std::abs(beside.box.middle() - line.box.middle())}) /
            line.em();
        const bool starts = other.starts_block[static_cast<std::size_t>(at - other.lines.begin())];
        const bool could_start = !is_item(beside.line) && !starts_in_lower_case(beside.line.text);
        if (starts ? offset < 0.45 : offset < 0.15 && could_start) {
            return true;
        }
    }
    return false;
}

/// What the sparser strip shows of belonging to the other.
struct Ties {
    int blocks = 0;  ///< Headings aside, which may stand alone in a table's margin.
    int level_blocks = 0;
    int dates = 0;
    int level_dates = 0;
    int other_lines = 0;

    double level() const { return blocks == 0 ? 1 : static_cast<double>(level_blocks) / blocks; }
};

Ties ties_of(const Strip& strip, const Strip& other) {
    Ties ties;
    for (std::size_t at = 0; at < strip.lines.size(); ++at) {
        const auto& line = *strip.lines[at];
        if (line.is_heading) {
            continue;
        }
        const int level = is_level_with(line, other) ? 1 : 0;
        if (strip.starts_block[at]) {
            ++ties.blocks;
            ties.level_blocks += level;
        }
        if (line.dates.is_date()) {
            ++ties.dates;
            ties.level_dates += level;
        } else if (!line.dates.alone) {
            ++ties.other_lines;
        }
    }
    return ties;
}

/// Dates with little else are nothing without the text beside them.
bool holds_dates_of(const Strip& strip, const Strip& other) {
    const Ties ties = ties_of(strip, other);
    if (ties.dates == 0) {
        return false;
    }
    const bool is_bare = ties.dates >= ties.other_lines;
    const bool is_headed = ties.other_lines > 0 && strip.headings() > 0 && other.headings() > 0;
    if (is_bare && !is_headed) {
        return !strip.far_edge || ties.level() >= 0.5;
    }
    return ties.dates * 4 >= ties.other_lines && ties.level_dates >= 2 && ties.level() >= 0.8;
}

/// One side of a channel. A strip of dates that belongs to the text beyond it is taken together with that text.
Strip side_of(Slab slab, double x, bool left) {
    Strip near = strip_beside(slab, x, left);
    if (!near.far_edge) {
        return near;
    }
    const Strip beyond = strip_beside(slab, *near.far_edge, left);
    const bool belongs_beyond = holds_dates_of(near, beyond) &&
                                ties_of(near, beyond).level() >= ties_of(near, strip_beside(slab, x, !left)).level();
    return belongs_beyond ? strip_beside(slab, x, left, 2) : near;
}

/// A table's borders cross its channels. Nothing is drawn across a gutter.
int rules_across(Slab slab, double x, const std::vector<Rect>& rules) {
    std::set<int> heights;
    for (const auto& rule : rules) {
        if (rule.left < x - 1 && rule.right > x + 1 && rule.top > slab.front().box.bottom &&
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

bool are_columns(Slab slab, double x, const std::vector<Rect>& rules, bool as_before) {
    const Strip left = side_of(slab, x, true);
    const Strip right = side_of(slab, x, false);
    if (left.lines.empty() || right.lines.empty() || holds_dates_of(left, right) || holds_dates_of(right, left)) {
        return false;
    }
    const Strip& sparse = left.size() <= right.size() ? left : right;
    const Ties ties = ties_of(sparse, &sparse == &left ? right : left);
    if (as_before) {
        return true;
    }
    if (sparse.size() < 2 || ties.blocks == 0) {
        return false;
    }
    const auto is_list = [](const Strip& strip) {
        return strip.count([](const Fragment& line) { return is_item(line.line); }) * 3 >= strip.size() * 2;
    };
    if (first_heading_pair(left, right) != nullptr || (is_list(left) && is_list(right))) {
        return true;
    }
    if (left.headings() > 0 && right.headings() > 0) {
        return ties.blocks < 4 || ties.level() < 0.85;
    }
    if (rules_across(slab, x, rules) >= 2) {
        return false;
    }
    if (sparse.headings() > 0) {
        return ties.level() < 0.6 && ties.other_lines > sparse.headings();
    }
    return sparse.size() >= 4 && ties.level() <= 0.5 && ties.dates * 2 < ties.blocks;
}

/// The first fragment of the row that `at` is in.
std::size_t row_start(Slab slab, std::size_t at) {
    const Rect row = slab[at].box;
    while (at > 0 && share_a_row(slab[at - 1].box, row)) {
        --at;
    }
    return at;
}

/// A channel runs on above and below its columns for as long as lines are short. Those lines are given back.
Gutter trimmed(Slab all, Gutter gutter) {
    const auto part = [&](std::size_t begin, std::size_t end) { return all.subspan(begin, end - begin); };
    const auto has_dates_of_left = [&](Slab slab) {
        const Strip right = strip_beside(slab, gutter.x, false);
        return right.headings() == 0 && holds_dates_of(right, strip_beside(slab, gutter.x, true));
    };
    const Slab whole = part(gutter.begin, gutter.end);
    const Fragment* pair =
        first_heading_pair(strip_beside(whole, gutter.x, true), strip_beside(whole, gutter.x, false));
    if (pair != nullptr) {
        const auto start = std::max(row_start(all, static_cast<std::size_t>(pair - all.data())), gutter.begin);
        gutter.begin = are_columns(part(gutter.begin, start), gutter.x, {}, false) ? gutter.begin : start;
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
    const auto tail = static_cast<std::size_t>(std::find_if(kept.rbegin(), kept.rend(), is_right) - kept.rbegin());
    const bool leads_into_next =
        end == gutter.end && end < all.size() && tail > 0 && tail <= 2 && tail < kept.size() &&
        row_start(all, end - tail) == end - tail &&
        all[end].box.top - all[end - 1].box.bottom < all[end - tail].box.top - all[end - tail - 1].box.bottom;
    gutter.end = leads_into_next ? end - tail : end;
    return gutter;
}

/// The stretches in which no fragment crosses `x`, and one starts at it.
std::vector<Gutter> channels_at(Slab all, double x, double step) {
    std::vector<Gutter> channels;
    const auto crosses = [&](const Fragment& line) {
        return line.box.left < x && line.box.right > x - narrowest_channel;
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
    std::set<double> places;
    for (const auto& fragment : fragments) {
        places.insert(std::floor(fragment.box.left / step) * step);
    }
    std::optional<Gutter> best;
    const auto beats_best = [&](const Gutter& gutter) {
        return !best || gutter.end - gutter.begin > best->end - best->begin;
    };
    for (const double x : places) {
        for (const auto& channel : channels_at(fragments, x, step)) {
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
