#include "documents/layout/slots.hpp"

#include <span>

#include "documents/layout/characters.hpp"

namespace rolecall::layout {

bool has_date(const Row& row) {
    return std::ranges::any_of(row, [](const Fragment& cell) { return cell.dates.is_date(); });
}

bool is_same_style(const Line& above, const Line& below) {
    if (above.runs.empty() || below.runs.empty()) {
        return true;
    }
    // Small capitals start larger than they end.
    const Style last =
        style_of(is_in_capitals(above.text) && is_in_capitals(below.text) ? above.runs.front() : above.runs.back());
    const Style first = style_of(below.runs.front());
    return last.bold == first.bold && last.italic == first.italic && last.font == first.font &&
           std::abs(last.size - first.size) * 25 <= last.size;
}

Slot slot_of(const Above& above, const Row& next, const Fragment& below, const Setting& setting) {
    const Rect both = around(above.fragment->box, below.box);
    Slot slot{setting.left, setting.right, setting.in_cell || above.row->size() > 1 || next.size() > 1};
    for (const Row* row : {static_cast<const Row*>(above.row), &next}) {
        for (const auto& other : *row) {
            if (other.box.left >= both.right && !other.is_tabbed) {
                const double edge = other.column_left > both.right ? other.column_left : other.box.left;
                slot.right = std::min(slot.right, edge - 0.8 * below.em());
                slot.has_right_neighbour = true;
            } else if (other.box.right <= both.left) {
                slot.left = std::max(slot.left, other.box.right + 0.8 * below.em());
            }
        }
    }
    return slot;
}

void widen_right_aligned(std::vector<Row>& rows) {
    std::map<int, double> lefts;
    for (const bool is_known : {false, true}) {
        for (auto& row : rows) {
            if (row.size() > 1) {
                Fragment& cell = row.back();
                double& left = lefts.try_emplace(measure(cell.box.right), cell.box.left).first->second;
                left = std::min(left, cell.box.left);
                cell.column_left = is_known ? left : 0;
            }
        }
    }
}

void mark_tabbed(std::vector<Row>& rows, const Setting& setting) {
    const auto share_of_width = [&](const Row& row) {
        return (row.back().box.right - setting.left) / std::max(setting.right - setting.left, 1.0);
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        Row& row = rows[at];
        if (row.size() < 2 || share_of_width(row) > 0.8) {
            continue;
        }
        const auto next = std::span(rows).subspan(at + 1, std::min<std::size_t>(rows.size() - at - 1, 2));
        for (auto& cell : std::span(row).subspan(1)) {
            const auto runs_under = [&](const Row& below) {
                return below.front().box.left < cell.box.left - 5 && below.front().box.right > cell.box.left &&
                       !below.front().is_heading;
            };
            cell.is_tabbed = (&cell == &row.back() && cell.dates.points > 0 && share_of_width(row) <= 0.7) ||
                             std::ranges::any_of(next, runs_under);
        }
    }
}

WrapPatterns::WrapPatterns(std::vector<Row>& rows, const Setting& setting) {
    for (const auto& row : rows) {
        for (const auto& cell : row) {
            double& reach = reaches_[measure(cell.box.left)];
            reach = std::max(reach, cell.box.right);
        }
    }
    for (std::size_t at = 0; at + 1 < rows.size(); ++at) {
        for (auto& cell : rows[at]) {
            if (rows[at].size() > 1 && !cell.dates.alone && !is_item(cell.line)) {
                note({&rows[at], &cell}, rows[at + 1], setting);
            }
        }
    }
}

WrapPattern WrapPatterns::of(const Above& above) const {
    const auto found = counts_.find(kind_of(above));
    if (above.row->size() < 2 || found == counts_.end()) {
        return WrapPattern::unknown;
    }
    const auto& [one_line, over_a_row, over_a_line] = found->second;
    if (over_a_line > one_line + over_a_row) {
        return WrapPattern::two_lines;
    }
    return over_a_row + over_a_line > 0 ? WrapPattern::stacked : WrapPattern::one_line;
}

WrapPatterns::Kind WrapPatterns::kind_of(const Above& cell) {
    const auto& runs = cell.fragment->line.runs;
    const Style style = runs.empty() ? Style{} : style_of(runs.back());
    return {style.size, style.bold, style.italic, !runs.empty() && runs.front().bold,
            cell.fragment == &cell.row->back()};
}

void WrapPatterns::note(const Above& above, const Row& next, const Setting& setting) {
    const Fragment& cell = *above.fragment;
    const auto below = std::ranges::find_if(next, [&](const Fragment& other) {
        return common(other.box, cell.box).width() > 0 && is_same_style(cell.line, other.line) &&
               !is_item(other.line) && other.box.top - cell.box.bottom < (setting.leading.usual + 0.22) * cell.em();
    });
    if (below == next.end()) {
        ++counts_[kind_of(above)].one_line;
        return;
    }
    const Slot slot = slot_of(above, next, *below, setting);
    const bool had_room =
        cell.box.width() + below->first_word < usual_fill * (slot.right - slot.left) ||
        (!slot.has_right_neighbour && cell.box.right + cell.em() + below->first_word < reach_under(cell));
    if (had_room) {
        Counts& counts = counts_[kind_of(above)];
        ++(next.size() == 1 ? counts.over_a_line : counts.over_a_row);
    }
}

double WrapPatterns::reach_under(const Fragment& cell) const {
    // A list under the cell may be indented.
    const auto last = reaches_.upper_bound(measure(cell.box.left + 2 * cell.em()));
    double reach = 0;
    for (auto at = reaches_.lower_bound(measure(cell.box.left) - 1); at != last; ++at) {
        reach = std::max(reach, at->second);
    }
    return reach;
}

}  // namespace rolecall::layout
