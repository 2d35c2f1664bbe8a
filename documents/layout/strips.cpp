#include "documents/layout/strips.hpp"

#include <cmath>

#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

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

}  // namespace

double Strip::width() const {
    Rect box = lines.empty() ? Rect{} : lines.front()->box;
    for (const auto* line : lines) {
        box = around(box, line->box);
    }
    return box.width();
}

bool has_text_beside(const Fragment& line, const Strip& other) {
    const auto at = std::ranges::lower_bound(other.lines, line.box.top, {},
                                             [](const Fragment* each) { return each->box.middle(); });
    return at != other.lines.end() && (*at)->box.middle() < line.box.bottom;
}

Strip strip_beside(Slab slab, double x, Side side, int strips) {
    const bool left = side == Side::left;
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

Ties ties_of(const Strip& strip, const Strip& other) {
    Ties ties;
    for (std::size_t at = 0; at < strip.lines.size(); ++at) {
        const auto& line = *strip.lines[at];
        // What faces nothing, above or below all of the other strip, shows nothing.
        const bool faces_other = !other.lines.empty() && line.box.bottom > other.lines.front()->box.top - line.em() &&
                                 line.box.top < other.lines.back()->box.bottom + line.em();
        if (!faces_other) {
            continue;
        }
        const int level = is_level_with(line, other) ? 1 : 0;
        if (line.is_heading) {
            ties.blocks += level == 0 && has_text_beside(line, other) ? 1 : 0;
            continue;
        }
        ties.level_lines += level;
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
    // A main column has dates among its entries, and may by chance be level with the rail beside it.
    const bool is_main_column = other.headings() >= 2 && strip.width() > 1.5 * other.width();
    return !is_main_column && ties.dates * 4 >= ties.other_lines && ties.level_dates >= 2 && ties.level() >= 0.8;
}

Strip side_of(Slab slab, double x, Side side) {
    Strip near = strip_beside(slab, x, side);
    if (!near.far_edge) {
        return near;
    }
    const Strip beyond = strip_beside(slab, *near.far_edge, side);
    const Side across = side == Side::left ? Side::right : Side::left;
    const Strip opposite = strip_beside(slab, x, across);
    const bool is_nearer_beyond = ties_of(near, beyond).level() >= ties_of(near, opposite).level();
    const bool has_dates = holds_dates_of(near, beyond) && is_nearer_beyond;
    // Places that are set flush right in a column, or entries whose headings stand over their dates.
    const bool has_notes = near.size() * 3 <= beyond.size() && ties_of(near, beyond).level_lines == near.size();
    const bool shares_sections = near.headings() == 0 && beyond.headings() > 0 && opposite.headings() > 0 &&
                                 ((has_notes && is_nearer_beyond) || holds_dates_of(beyond, near));
    if (!has_dates && !shares_sections) {
        return near;
    }
    Strip both = strip_beside(slab, x, side, 2);
    both.has_own_dates = true;
    return both;
}

}  // namespace rolecall::layout
