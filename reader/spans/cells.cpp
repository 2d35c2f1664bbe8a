#include "reader/spans/cells.hpp"

#include <algorithm>

#include "record/outline/look.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t longest_joined_cell = 1200;
constexpr std::size_t most_cells_above = 8;
constexpr int same_edge_points = 3;

bool has_words(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return c != date_mask && c != ' '; });
}

std::vector<Cell> cells_in_line(const Cv& cv, int number, std::size_t from) {
    std::string text = cv.line(number).text;
    for (const auto& date : cv.entry_dates[static_cast<std::size_t>(number - 1)]) {
        std::fill_n(text.begin() + static_cast<std::ptrdiff_t>(date.at.begin), date.at.end - date.at.begin, date_mask);
    }
    std::vector<Cell> cells;
    std::size_t begin = 0;
    std::size_t index = 0;
    const std::string_view source = cv.line(number).text;
    for (const auto part : split(text, '\t')) {
        const std::size_t end = begin + part.size();
        if (const std::size_t start = std::max(begin, from); start < end) {
            cells.push_back(
                {.text = text.substr(start, end - start), .parts = {{0, {number, start, end}}}, .index = index});
            cells.back().is_bullet = is_bullet(cells.back().text);
        }
        // A range may mask the tab between a "From" and a "To" column.
        index += 1 + static_cast<std::size_t>(std::ranges::count(source.substr(begin, part.size()), '\t'));
        begin = end + 1;
    }
    return cells;
}

/// Whether the first word of `next` would not have fitted on the line that `cell` ends.
bool fills_its_line(const Cv& cv, const Cell& cell, const Cell& next) {
    const Stretch& last = cell.parts.back().from;
    const Line& line = cv.line(last.line);
    const Line& below = cv.line(next.first_line());
    if (!line.box || last.end != line.text.size() || last.end - last.begin < 20) {
        return false;
    }
    const auto letters = static_cast<int>(std::min(next.text.find(' '), next.text.size()));
    const int letter_width = std::max(1, below.size * 55 / 100);
    return line.box->right + (letters + 1) * letter_width / 10 > cv.right_edges.at(line.column);
}

bool ends_unfinished(std::string_view text, const Wording& wording) {
    if (wording.size() == 0) {
        return false;
    }
    const auto tail = trim(text.substr(wording.words().back().end));
    if (tail == "&" || tail == "," || tail == "/" || tail == "+" || tail == "-" ||
        std::ranges::count(text, '(') > std::ranges::count(text, ')')) {
        return true;
    }
    return tail.empty() && starts_lower_case(text.substr(wording.words().back().begin)) &&
           wording.ends_with({WordTerm::joining, WordTerm::sentence, CueTerm::at, CueTerm::via, CueTerm::client});
}

bool is_continued_by(const Cv& cv, const Cell& cell, const Cell& next) {
    const Stretch& last = cell.parts.back().from;
    const Stretch& first = next.parts.front().from;
    const Line& line = cv.line(last.line);
    const Line& below = cv.line(first.line);
    if (next.is_bullet || !has_words(cell.text) || !has_words(next.text) || below.gap_above > 30 ||
        cell.text.size() > longest_joined_cell || line.column != below.column) {
        return false;
    }
    const Look upper = look_of(line, last.end - 1, last.end);
    const Look lower = look_of(below, first.begin, first.begin + 1);
    if (upper.bold != lower.bold || upper.italic != lower.italic || !is_same_size(upper, lower)) {
        return false;
    }
    const Wording wording(cell.text);
    const Wording next_wording(next.text);
    const bool is_prose = reads_as_prose(cell.text, wording);
    const bool is_next_dated =
        next.text.find(date_mask) != std::string::npos || (next.index == 0 && cv.is_dated(first.line) && is_prose);
    const bool goes_on = starts_lower_case(next.text) && (is_prose || next_wording.starts_with(WordTerm::joining)) &&
                         (!is_next_dated || !next_wording.has(WordTerm::title) || states_job(wording));
    if (next.index > 0 && line.text.find('\t') != std::string::npos && is_prose) {
        return false;  // The next row of a table.
    }
    if (goes_on || next.text.starts_with("& ") || next_wording.is(WordTerm::legal_form) ||
        (ends_unfinished(cell.text, wording) && (!is_prose || !is_next_dated || states_job(wording)))) {
        return true;
    }
    if (states_job(wording)) {
        return !cell.text.ends_with('.') && !states_job(next_wording) && next.index == 0 && cell.index == 0 &&
               (line.box || line.size == 0) && cell.text.size() > 55 && next.text.find(':') == std::string::npos &&
               (!is_next_dated || cell.text.find(date_mask) == std::string::npos ||
                next.text.find_first_not_of(date_mask) <= 12);
    }
    if (is_prose && next.text.ends_with('.') && !cell.text.ends_with('.') && !is_next_dated && below.gap_above <= 5 &&
        next_wording.size() <= 3) {
        return fills_its_line(cv, cell, next);  // A sentence's last words, though they have capitals.
    }
    const bool is_list_of_names =
        cell.text.size() >= 36 || cell.text.find_first_of(",|") != std::string::npos || wording.has(CueTerm::at);
    const bool starts_entry = next.index > 0 || below.text.find('\t') != std::string::npos;
    return !is_prose && !cell.is_bullet && is_list_of_names && !starts_entry && fills_its_line(cv, cell, next) &&
           !cell.text.ends_with(date_mask) && !cell.text.ends_with(')');
}

/// The cell of the line above that stands over `next`.
Cell* cell_above(const Cv& cv, std::vector<Cell>& cells, const Cell& next) {
    Cell* nearest = nullptr;
    const int left = cv.left_of_cell(next.first_line(), next.index);
    for (std::size_t back = 1; back <= std::min(cells.size(), most_cells_above); ++back) {
        Cell& cell = cells[cells.size() - back];
        if (cell.last_line() != next.first_line() - 1 || !has_words(cell.text)) {
            continue;
        }
        if (left == 0 || cv.left_of_cell(cell.first_line(), cell.index) <= left + same_edge_points) {
            return &cell;
        }
        nearest = &cell;
    }
    return nearest;
}

}  // namespace

Stretch Cell::source_of(std::size_t begin, std::size_t end) const {
    const Part& part = *std::prev(std::ranges::upper_bound(parts, begin, {}, &Part::offset));
    const std::size_t start = part.from.begin + begin - part.offset;
    return {part.from.line, start, std::min(part.from.end, start + end - begin)};
}

std::vector<Cell> cells_of(const Cv& cv, const Section& section) {
    std::vector<Cell> cells;
    for (int number = section.first_line; number <= section.last_line; ++number) {
        for (auto& cell : cells_in_line(cv, number, number == section.first_line ? section.heading_end : 0)) {
            Cell* above = cell_above(cv, cells, cell);
            if (above != nullptr && is_continued_by(cv, *above, cell)) {
                above->text += ' ';
                above->parts.push_back({above->text.size(), cell.parts.front().from});
                above->text += cell.text;
            } else {
                cells.push_back(std::move(cell));
            }
        }
    }
    return cells;
}

}  // namespace rolecall::builtin
