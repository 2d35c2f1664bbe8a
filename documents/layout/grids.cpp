#include "documents/layout/grids.hpp"

#include <cmath>
#include <map>

namespace rolecall::layout {
namespace {

constexpr double slack = 2;  // Points.

bool is_upright(const Rect& rule) {
    return rule.height() > rule.width();
}

/// The nearest rules on all four sides.
std::optional<Rect> cell_around(const Rect& text, const std::vector<Rect>& rules) {
    constexpr double far = 1e9;
    Rect cell{-far, -far, far, far};
    for (const auto& rule : rules) {
        if (is_upright(rule) && rule.top < text.middle() && rule.bottom > text.middle()) {
            cell.left = rule.centre() < text.centre() ? std::max(cell.left, rule.centre()) : cell.left;
            cell.right = rule.centre() > text.centre() ? std::min(cell.right, rule.centre()) : cell.right;
        }
    }
    for (const auto& rule : rules) {
        // Underlining stops short of the cell's sides.
        if (!is_upright(rule) && rule.left < cell.left + slack && rule.right > cell.right - slack) {
            cell.top = rule.middle() < text.middle() ? std::max(cell.top, rule.middle()) : cell.top;
            cell.bottom = rule.middle() > text.middle() ? std::min(cell.bottom, rule.middle()) : cell.bottom;
        }
    }
    return cell.width() < far / 2 && cell.height() < far / 2 ? std::optional(cell) : std::nullopt;
}

/// Where the first line across the whole table is, from the foot of this cell on.
double foot_of_rows(const Rect& cell, const std::vector<Rect>& rules) {
    const auto head = std::ranges::find_if(rules, [&](const Rect& rule) {
        return !is_upright(rule) && rule.middle() == cell.top && common(rule, cell).width() > slack;
    });
    std::optional<double> foot;
    for (const auto& rule : rules) {
        if (head != rules.end() && !is_upright(rule) && rule.middle() > cell.bottom - slack &&
            rule.left < head->left + 2 * slack && rule.right > head->right - 2 * slack) {
            foot = std::min(foot.value_or(rule.middle()), rule.middle());
        }
    }
    return foot.value_or(cell.bottom);
}

/// The cells between two heights. Empty unless all text there is in one.
std::vector<GridCell> cells_between(std::span<const Fragment> fragments, double top, double bottom,
                                    const std::vector<Rect>& rules) {
    std::map<std::pair<double, double>, GridCell> cells;
    for (std::size_t at = 0; at < fragments.size() && fragments[at].box.middle() < bottom; ++at) {
        const auto cell = cell_around(fragments[at].box, rules);
        if (!cell || cell->top < top - slack || cell->bottom > bottom + slack) {
            return {};
        }
        cells.try_emplace({cell->left, cell->top}, GridCell{*cell}).first->second.fragments.push_back(fragments[at]);
    }
    std::vector<GridCell> found;
    found.reserve(cells.size());
    for (auto& [corner, cell] : cells) {
        found.push_back(std::move(cell));
    }
    return found;
}

}  // namespace

std::vector<Rect> join_rules(std::vector<Rect> rules) {
    const auto track = [](const Rect& rule) {
        return std::pair(is_upright(rule), measure(is_upright(rule) ? rule.centre() : rule.middle()));
    };
    std::ranges::sort(rules, {}, [&](const Rect& rule) { return std::pair(track(rule), rule.left + rule.top); });
    std::vector<Rect> joined;
    for (const auto& rule : rules) {
        const bool goes_on = !joined.empty() && track(joined.back()) == track(rule) &&
                             common(joined.back(), rule).width() > -slack &&
                             common(joined.back(), rule).height() > -slack;
        if (goes_on) {
            joined.back() = around(joined.back(), rule);
        } else {
            joined.push_back(rule);
        }
    }
    return joined;
}

std::vector<GridCell> grid_row_at(const Fragments& fragments, std::size_t begin, const std::vector<Rect>& rules) {
    const auto first = cell_around(fragments[begin].box, rules);
    if (!first || (begin > 0 && fragments[begin - 1].box.middle() > first->top)) {
        return {};
    }
    const auto rest = std::span(fragments).subspan(begin);
    const double foot = foot_of_rows(*first, rules);
    auto cells = cells_between(rest, first->top, foot, rules);
    const auto is_merged = [&](const GridCell& cell) {
        return std::ranges::any_of(cells, [&](const GridCell& other) {
            return other.box.top > cell.box.top + slack && other.box.top < cell.box.bottom - slack;
        });
    };
    const auto is_rail = [&](const GridCell& cell) { return cell.fragments.size() > 4 && is_merged(cell); };
    if (std::ranges::any_of(cells, is_merged) && std::ranges::none_of(cells, is_rail)) {
        return cells;
    }
    if (foot > first->bottom + slack) {
        cells = cells_between(rest, first->top, first->bottom, rules);
    }
    const auto fills_row = [&](const GridCell& cell) { return cell.box.height() > first->height() - 2 * slack; };
    return cells.size() > 1 && std::ranges::all_of(cells, fills_row) ? cells : std::vector<GridCell>{};
}

}  // namespace rolecall::layout
