#include "documents/layout/tables.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

using Rows = std::span<TableRow>;

/// Points by which the edges of one column's cells may differ.
constexpr int edge_slack = 10;

/// Puts a range that was typed or wrapped over several lines of a cell on one.
void join_dates(Lines& lines) {
    Lines joined;
    for (auto& line : lines) {
        const bool are_cells = !joined.empty() && (joined.back().text + line.text).find('\t') != std::string::npos;
        if (!joined.empty() && !are_cells && date_sequel(joined.back().text, line.text) != Sequel::no &&
            lines.size() <= 5) {
            append(joined.back(), line, " ");
        } else {
            joined.push_back(std::move(line));
        }
    }
    lines = std::move(joined);
}

/// A rule or icon over a heading would take its place beside the first line of the section.
void drop_ornament(Lines& lines) {
    if (lines.size() > 1 && words_without_accents(lines[0].text).empty() &&
        (lines[1].heading > 0 || is_heading_line(lines[1]))) {
        lines.erase(lines.begin());
    }
}

/// Whether each cell reads by itself: sections or lists set side by side.
bool are_apart(const TableRow& row) {
    const auto has_section = [](const TableCell& cell) {
        const auto heading = std::ranges::find_if(cell.lines, is_heading_line);
        return cell.lines.end() - heading > 2 && !heading->text.ends_with(':');
    };
    const auto is_long = [](const TableCell& cell) { return cell.lines.size() >= 10; };
    const auto is_list = [](const TableCell& cell) { return is_item(cell.lines.back()) && cell.lines.size() > 1; };
    const auto is_short = [](const TableCell& cell) { return cell.lines.size() < 3; };
    return (std::ranges::any_of(row, has_section) && std::ranges::none_of(row, is_short)) ||
           std::ranges::all_of(row, is_long) || std::ranges::all_of(row, is_list);
}

/// How many of a cell's first lines say what the entry is, before its description starts.
std::size_t head_of(const Lines& lines) {
    const auto is_body = [](const Line& line) { return is_item(line) || is_prose(line); };
    const auto body = static_cast<std::size_t>(std::ranges::find_if(lines, is_body) - lines.begin());
    return std::min<std::size_t>(body, 4);
}

/// The cells' first lines side by side, then their second ones; then each cell's description in turn.
void add_entry(Lines& lines, const TableRow& row) {
    std::vector<std::size_t> heads;
    for (const auto& cell : row) {
        heads.push_back(head_of(cell.lines));
    }
    if (std::ranges::max(heads) <= 1) {
        std::ranges::fill(heads, 1);
    }
    for (std::size_t at = 0; at < std::ranges::max(heads); ++at) {
        Lines cells;
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            if (at < heads[cell]) {
                cells.push_back(row[cell].lines[at]);
            }
        }
        add_row(lines, row_of(cells));
    }
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        lines.insert(lines.end(), row[cell].lines.begin() + static_cast<std::ptrdiff_t>(heads[cell]),
                     row[cell].lines.end());
    }
}

/// Where a cell beside the text stacks the dates of several entries, lined up with them by blank lines, the rows that
/// the author meant. Else the row itself.
std::vector<TableRow> entries_of(const TableRow& row) {
    const auto blocks_of = [](const TableCell& cell, auto starts) {
        std::vector<TableCell> blocks;
        for (const auto& line : cell.lines) {
            if (blocks.empty() || starts(line)) {
                blocks.push_back({{}, cell.left, cell.right});
            }
            blocks.back().lines.push_back(line);
        }
        return blocks;
    };
    const auto is_dated = [](const Line& line) { return date_shape(line.text).is_date(); };
    std::size_t entries = 0;
    for (const auto& cell : row) {
        entries = std::ranges::all_of(cell.lines, is_dated) ? cell.lines.size() : entries;
    }
    std::vector<TableRow> rows(entries);
    for (const auto& cell : row) {
        const bool one_each = cell.lines.size() == entries;
        auto blocks =
            blocks_of(cell, [&](const Line& line) { return one_each || (line.gap_above >= 80 && !is_item(line)); });
        if (entries < 2 || blocks.size() != entries) {
            return {row};
        }
        for (std::size_t at = 0; at < entries; ++at) {
            rows[at].push_back(std::move(blocks[at]));
        }
    }
    return rows;
}

/// An employer in a cell that is merged over several dated rows belongs to each of them.
void repeat_merged_cells(std::vector<TableRow>& rows) {
    const auto has_dates = [](const Line& line) { return !is_item(line) && date_shape(line.text).points > 0; };
    const auto is_dated = [&](const TableCell& cell) {
        return std::ranges::any_of(std::span(cell.lines).first(head_of(cell.lines)), has_dates);
    };
    const auto is_no_name = [](const Line& line) { return line.text.size() > 300 || is_heading_line(line); };
    std::map<int, Lines> names;
    for (auto& row : rows) {
        if (std::ranges::none_of(row, &TableCell::merge) || std::ranges::none_of(row, is_dated)) {
            continue;
        }
        for (auto& cell : row) {
            const bool is_name = cell.lines.size() <= 4 && std::ranges::none_of(cell.lines, is_no_name);
            if (cell.merge != 0 && cell.lines.empty()) {
                cell.lines = names[cell.merge];
            } else if (cell.merge != 0 && is_name && !is_dated(cell)) {
                names[cell.merge].assign(cell.lines.begin(),
                                         cell.lines.begin() + static_cast<std::ptrdiff_t>(head_of(cell.lines)));
            }
        }
    }
}

void add_rows(Lines& lines, Rows rows, Columns& columns) {
    std::size_t height_above = 0;
    for (auto& row : rows) {
        const std::size_t first = lines.size();
        if (row.size() == 1) {
            std::ranges::move(row.front().lines, std::back_inserter(lines));
        } else if (are_apart(row)) {
            std::vector<Lines> sides;
            std::ranges::transform(row, std::back_inserter(sides), &TableCell::lines);
            columns.add(lines, std::move(sides));
        } else {
            for (const auto& entry : entries_of(row)) {
                add_entry(lines, entry);
            }
        }
        if (height_above > 1 && !is_item(lines[first])) {
            lines[first].gap_above += gap_between_rows;
        }
        height_above = lines.size() - first;
    }
}

/// How many of the first rows are a rail and a main column that part at `x`: each side has sections of its own.
std::size_t rows_with_rail(Rows rows, int x) {
    std::size_t count = 0;
    std::array<int, 2> headings{};
    std::array<int, 2> others{};
    std::size_t dated = 0;
    const auto crosses = [&](const TableCell& cell) {
        return cell.left < x - edge_slack && cell.right > x + edge_slack;
    };
    for (; count < rows.size() && std::ranges::none_of(rows[count], crosses); ++count) {
        for (const auto& cell : rows[count]) {
            const std::size_t side = cell.left < x - edge_slack ? 0 : 1;
            const auto found = static_cast<int>(std::ranges::count_if(cell.lines, is_heading_line));
            // Beside a label, "Education" is a value.
            const bool is_value = side == 1 && cell.lines.size() == 1 && rows[count].size() == 2 &&
                                  rows[count][0].lines.size() == 1 && !is_heading_line(rows[count][0].lines[0]);
            headings.at(side) += is_value ? 0 : found;
            others.at(side) += static_cast<int>(cell.lines.size()) - found;
            const bool borders = std::abs((side == 0 ? cell.right : cell.left) - x) < 30;
            const bool is_date = cell.lines.size() <= 2 && date_shape(cell.lines[0].text).is_date();
            dated += borders && rows[count].size() == 2 && is_date ? 1 : 0;
        }
    }
    return std::ranges::min(headings) > 0 && std::ranges::min(others) > 0 && dated < 2 ? count : 0;
}

/// Where the first rows part into a rail and a main column, and how many do.
std::pair<int, std::size_t> find_rail(Rows rows) {
    for (const auto& row : rows.first(std::min<std::size_t>(rows.size(), 4))) {
        for (const auto& cell : std::span(row).first(std::min<std::size_t>(row.size(), 6))) {
            if (const auto count = rows_with_rail(rows, cell.left); count > 0) {
                return {cell.left, count};
            }
        }
    }
    return {};
}

void add_sides(Lines& lines, Rows rows, int x, Columns& columns) {
    std::vector<Lines> sides(2);
    for (const bool left : {true, false}) {
        std::vector<TableRow> side;
        for (const auto& row : rows) {
            TableRow cells;
            std::ranges::copy_if(row, std::back_inserter(cells),
                                 [&](const TableCell& cell) { return (cell.left < x - edge_slack) == left; });
            if (!cells.empty()) {
                side.push_back(std::move(cells));
            }
        }
        add_rows(sides[left ? 0 : 1], side, columns);
    }
    columns.add(lines, std::move(sides));
}

}  // namespace

void add_table(Lines& lines, std::vector<TableRow> rows, Columns& columns) {
    repeat_merged_cells(rows);
    for (auto& row : rows) {
        std::erase_if(row, [](const TableCell& cell) { return cell.lines.empty(); });
        for (auto& cell : row) {
            for (auto& line : cell.lines) {
                std::ranges::for_each(line.cell_lefts, [&](int& left) { left = measure(left + cell.left); });
            }
            drop_ornament(cell.lines);
            join_dates(cell.lines);
        }
    }
    std::erase_if(rows, [](const TableRow& row) { return row.empty(); });
    constexpr int most_searches = 30;  // Each may read the whole table.
    const auto has_heading = [](const TableCell& cell) { return std::ranges::any_of(cell.lines, is_heading_line); };
    std::size_t done = 0;
    int searches = 0;
    for (std::size_t at = 0; at < rows.size() && searches < most_searches; at = std::max(at + 1, done)) {
        if (std::ranges::none_of(rows[at], has_heading)) {
            continue;
        }
        ++searches;
        if (const auto [x, count] = find_rail(Rows(rows).subspan(at)); count > 0) {
            add_rows(lines, Rows(rows).subspan(done, at - done), columns);
            add_sides(lines, Rows(rows).subspan(at, count), x, columns);
            done = at + count;
        }
    }
    add_rows(lines, Rows(rows).subspan(done), columns);
}

}  // namespace rolecall::layout
