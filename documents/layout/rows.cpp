#include "documents/layout/rows.hpp"

#include <cmath>

#include "documents/layout/grids.hpp"
#include "documents/layout/side_notes.hpp"

namespace rolecall::layout {
namespace {

bool collides(const Row& row, const Fragment& fragment) {
    return std::ranges::any_of(
        row, [&](const Fragment& cell) { return common(cell.box, fragment.box).width() > 0.5 * fragment.em(); });
}

void insert(Row& row, Fragment fragment) {
    const auto at =
        std::ranges::upper_bound(row, fragment.box.left, {}, [](const Fragment& cell) { return cell.box.left; });
    row.insert(at, std::move(fragment));
}

bool has_item(const Row& row) {
    return std::ranges::any_of(row, [](const Fragment& cell) { return is_item(cell.line); });
}

/// A heading in the margin that is set a little lower than the first line of its section goes before that line.
void lift_sunken_headings(std::vector<Row>& rows) {
    for (std::size_t at = 1; at < rows.size(); ++at) {
        const Fragment& heading = rows[at].front();
        const Fragment& first = rows[at - 1].front();
        if (heading.is_heading && first.box.left > heading.box.right && heading.box.top < first.box.top + first.em()) {
            insert(rows[at - 1], heading);
            rows[at].erase(rows[at].begin());
            if (rows[at].empty()) {
                rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(at--));
            }
        }
    }
}

/// Cells that are centred in a table's row start lower than their taller neighbours.
void merge_centred_cells(std::vector<Row>& rows) {
    std::vector<Row> merged;
    for (auto& row : rows) {
        const auto fits = [&](const Fragment& cell) {
            const Rect above = box_around(merged.back());
            const bool is_level = std::abs(cell.box.middle() - above.middle()) < 0.5 * cell.em() ||
                                  (cell.dates.is_date() && cell.box.top < above.top + 0.9 * cell.em());
            return is_level && !collides(merged.back(), cell);
        };
        if (merged.empty() || !std::ranges::all_of(row, fits)) {
            merged.push_back(std::move(row));
            continue;
        }
        for (auto& cell : row) {
            insert(merged.back(), std::move(cell));
        }
    }
    rows = std::move(merged);
}

/// The rows [first, last] around `at` that follow each other without a break, with nothing above or below `date`.
std::pair<std::size_t, std::size_t> entry_beside(const std::vector<Row>& rows, std::size_t at, const Fragment& date,
                                                 const Setting& setting) {
    const auto follows = [&](std::size_t above, std::size_t below) {
        const Rect first = box_around(rows[above]);
        const Rect second = box_around(rows[below]);
        const bool starts_entry = has_item(rows[above]) && !has_item(rows[below]) && below != at;
        return second.top - first.bottom < (setting.leading.usual + 0.6) * date.em() && !starts_entry &&
               !is_ruled_off(first, second, *setting.page);
    };
    const auto is_free = [&](const Row& row) {
        return !collides(row, date) && !has_date(row) && !row.front().is_heading;
    };
    std::size_t first = at;
    std::size_t last = at;
    while (first > 0 && is_free(rows[first - 1]) && follows(first - 1, first)) {
        --first;
    }
    while (last + 1 < rows.size() && is_free(rows[last + 1]) && follows(last, last + 1)) {
        ++last;
    }
    return {first, last};
}

/// A date that is centred beside its whole entry moves up to the entry's first line.
void lift_centred_dates(std::vector<Row>& rows, const Setting& setting) {
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const auto date = std::ranges::find_if(rows[at], [](const Fragment& cell) { return cell.dates.is_date(); });
        if (date == rows[at].end()) {
            continue;
        }
        const auto [first, last] = entry_beside(rows, at, *date, setting);
        const double middle = (box_around(rows[first]).top + box_around(rows[last]).bottom) / 2;
        // Entries of one height put many a date in the middle of something. Beside a name, it is where it belongs.
        const bool is_beside_name = std::ranges::any_of(rows[at], [&](const Fragment& cell) {
            return &cell != &*date && !is_item(cell.line) && !is_prose(cell.line) &&
                   std::abs(cell.box.top - date->box.top) < 0.3 * cell.em();
        });
        const auto is_ruled = [&](std::size_t above) {
            return above + 1 < rows.size() &&
                   is_ruled_off(box_around(rows[above]), box_around(rows[above + 1]), *setting.page);
        };
        const bool is_boxed = first > 0 && is_ruled(first - 1) && is_ruled(last);
        const bool starts_entry =
            !is_item(rows[first].front().line) && (first == 0 || !has_date(rows[first - 1]) || is_ruled(first - 1));
        if (first < at && std::abs(middle - date->box.middle()) < 0.4 * date->em() && starts_entry &&
            (is_boxed || !is_beside_name)) {
            insert(rows[first], std::move(*date));
            rows[at].erase(date);
            if (rows[at].empty()) {
                rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(at--));
            }
        }
    }
}

Lines read_unruled(Fragments fragments, const Setting& setting) {
    auto rows = join_wraps(rows_of(std::move(fragments)), setting);
    merge_centred_cells(rows);
    lift_sunken_headings(rows);
    if (setting.page->has_margins) {
        lift_centred_dates(rows, setting);
    }
    hoist_side_notes(rows, setting);
    Lines lines;
    std::optional<double> bottom;
    double em_above = max_measure;
    for (const auto& row : rows) {
        const Rect box = box_around(row);
        const double em = std::min(row.front().em(), std::exchange(em_above, row.front().em()));
        Line line = line_of(row);
        line.gap_above = bottom ? measure(((box.top - *bottom) / em - setting.leading.usual) / 1.2 * 100) : 0;
        bottom = std::max(bottom.value_or(box.bottom), box.bottom);
        add_row(lines, line);
    }
    return lines;
}

Lines read_grid_row(std::vector<GridCell> cells, Setting setting, Columns& columns) {
    constexpr double padding = 5;
    setting.in_cell = true;
    std::vector<double> tops;
    std::ranges::transform(cells, std::back_inserter(tops), [](const GridCell& cell) { return cell.box.top; });
    std::ranges::sort(tops);
    tops.erase(std::ranges::unique(tops, [](double a, double b) { return b - a < padding; }).begin(), tops.end());
    std::vector<TableRow> rows(tops.size());
    int merge = 0;
    for (auto& cell : cells) {
        setting.left = cell.box.left + padding;
        setting.right = cell.box.right - padding;
        Lines own = read_unruled(std::move(cell.fragments), setting);
        ++merge;
        for (std::size_t at = 0; at < tops.size(); ++at) {
            if (tops[at] > cell.box.top - padding && tops[at] < cell.box.bottom - 1) {
                rows[at].push_back({.lines = std::exchange(own, {}), .merge = merge});
            }
        }
    }
    Lines lines;
    add_table(lines, std::move(rows), columns);
    return lines;
}

}  // namespace

std::vector<Row> rows_of(Fragments fragments) {
    std::vector<Row> rows;
    Rect anchor;
    for (auto& fragment : fragments) {
        if (rows.empty() || !share_a_row(anchor, fragment.box) || collides(rows.back(), fragment)) {
            rows.emplace_back();
            anchor = fragment.box;
        }
        insert(rows.back(), std::move(fragment));
    }
    return rows;
}

Line line_of(const Row& row) {
    Line line = row.front().line;
    for (std::size_t at = 1; at < row.size(); ++at) {
        // People line up the two ends of their ranges with tabs and spaces.
        const bool is_one_range =
            row[at - 1].dates.alone && date_sequel(row[at - 1].line.text, row[at].line.text) == Sequel::surely;
        append(line, row[at].line,
               is_one_range || row[at - 1].line.text == "–" || row[at - 1].line.text == "-" ? " " : "\t");
    }
    return line;
}

Lines read_rows(Fragments fragments, const Setting& setting, Columns& columns) {
    Lines lines;
    const auto add = [&](Lines more, bool starts_entry) {
        if (!more.empty() && !lines.empty() && starts_entry) {
            more.front().gap_above = gap_between_rows;
        }
        std::ranges::move(more, std::back_inserter(lines));
    };
    Fragments unruled;
    double short_row_bottom = 0;
    for (std::size_t at = 0; at < fragments.size();) {
        auto cells = grid_row_at(fragments, at, setting.page->rules);
        if (cells.empty()) {
            unruled.push_back(std::move(fragments[at++]));
            continue;
        }
        for (const auto& cell : cells) {
            at += cell.fragments.size();
        }
        const Rect box = cells.front().box;
        add(read_unruled(std::exchange(unruled, {}), setting), true);
        Lines row = read_grid_row(std::move(cells), setting, columns);
        const bool follows_short_row = box.top - std::exchange(short_row_bottom, row.size() == 1 ? box.bottom : 0) < 2;
        add(std::move(row), !follows_short_row);
    }
    add(read_unruled(std::move(unruled), setting), true);
    return lines;
}

}  // namespace rolecall::layout
