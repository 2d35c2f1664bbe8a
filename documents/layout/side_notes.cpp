#include "documents/layout/side_notes.hpp"

#include "documents/layout/wraps.hpp"

namespace rolecall::layout {
namespace {

bool is_body(const Fragment& fragment) {
    return is_item(fragment.line) || (fragment.box.height() > 1.5 * fragment.em() && is_prose(fragment.line));
}

/// Below an entry's first row, a sentence of one line is its description too.
bool is_body_below(const Fragment& fragment) {
    return is_body(fragment) || (fragment.line.text.ends_with('.') && is_prose(fragment.line));
}

/// The short lines stacked under the cell `top` of row `head`, as their rows and places in them.
std::vector<std::pair<std::size_t, std::size_t>> stack_under(const std::vector<Row>& rows, std::size_t head,
                                                             const Fragment& top, const Setting& setting) {
    std::vector<std::pair<std::size_t, std::size_t>> stack;
    const Fragment* last = &top;
    bool dated = top.dates.is_date();
    bool in_body = std::ranges::any_of(rows[head], is_body);
    const auto is_under = [&](const Fragment& cell) { return common(cell.box, top.box).width() > 0; };
    constexpr std::size_t most_rows_beside = 12;
    for (std::size_t at = head + 1; at < std::min(rows.size(), head + most_rows_beside); ++at) {
        const auto cell = std::ranges::find_if(rows[at], is_under);
        if (box_around(rows[at]).top - last->box.bottom > (setting.leading.usual + 0.7) * last->em()) {
            break;
        }
        const bool has_body = std::ranges::any_of(rows[at], is_body_below);
        const bool is_new_row = rows[at].size() > 2 || (in_body && !has_body && rows[at].size() > 1);
        in_body = in_body || has_body;
        if (cell == rows[at].end()) {
            continue;
        }
        const auto spans = [&](const Fragment& other) {
            return &other != &top && common(other.box, cell->box).width() > 0;
        };
        if (is_new_row || is_ruled_off(last->box, cell->box, *setting.page) || is_body_below(*cell) ||
            cell->is_heading || (dated && cell->dates.is_date()) || std::ranges::any_of(rows[head], spans)) {
            break;
        }
        dated = dated || cell->dates.is_date();
        last = &*cell;
        stack.emplace_back(at, static_cast<std::size_t>(cell - rows[at].begin()));
    }
    return stack;
}

void hoist_stack(std::vector<Row>& rows, std::size_t head, std::size_t side, const Setting& setting) {
    const auto stack = stack_under(rows, head, rows[head][side], setting);
    if (stack.empty() || is_body(rows[head][side])) {
        return;
    }
    // Without a date the stack may be of labels, each of which belongs beside its sentence.
    const bool is_dated = rows[head][side].dates.is_date() || std::ranges::any_of(stack, [&](const auto& place) {
                              return rows[place.first][place.second].dates.is_date();
                          });
    std::size_t body = head;
    while (body <= stack.back().first &&
           std::ranges::none_of(rows[body], body > head && is_dated ? is_body_below : is_body)) {
        ++body;
    }
    // Each item with a date of its own beside it is a table's row already.
    if (body > stack.back().first || (body == head && side > 0)) {
        return;
    }
    std::vector<Row> notes;
    const auto take = [&](std::size_t row, std::size_t cell) {
        notes.push_back({std::move(rows[row][cell])});
        rows[row].erase(rows[row].begin() + static_cast<std::ptrdiff_t>(cell));
    };
    if (body == head) {
        take(head, side);
    }
    for (const auto& [row, cell] : stack) {
        if (row >= body) {
            take(row, cell);
        }
    }
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(body), notes.begin(), notes.end());
    std::erase_if(rows, [](const Row& row) { return row.empty(); });
}

}  // namespace

void hoist_side_notes(std::vector<Row>& rows, const Setting& setting) {
    for (std::size_t head = 0; head < rows.size(); ++head) {
        if (rows[head].size() > 1) {
            hoist_stack(rows, head, 0, setting);
        }
        if (rows[head].size() > 1) {
            hoist_stack(rows, head, rows[head].size() - 1, setting);
        }
    }
}

}  // namespace rolecall::layout
