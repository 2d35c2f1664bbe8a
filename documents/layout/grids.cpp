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
    std::map<double, GridCell> cells;
    for (std::size_t at = begin; at < fragments.size() && fragments[at].box.middle() < first->bottom; ++at) {
        const auto cell = cell_around(fragments[at].box, rules);
        // Cells that are merged over several rows are read as if they had no borders.
        if (!cell || std::abs(cell->top - first->top) > slack || std::abs(cell->bottom - first->bottom) > slack) {
            return {};
        }
        cells.try_emplace(cell->left, GridCell{*cell}).first->second.fragments.push_back(fragments[at]);
    }
    std::vector<GridCell> row;
    row.reserve(cells.size());
    for (auto& [left, cell] : cells) {
        row.push_back(std::move(cell));
    }
    return row.size() > 1 ? row : std::vector<GridCell>{};
}

}  // namespace rolecall::layout
