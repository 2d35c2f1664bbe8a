#include "documents/layout/lines.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

void add_run(Line& line, const StyleRun& run) {
    if (!line.runs.empty() && style_of(line.runs.back()) == style_of(run)) {
        line.runs.back().end = run.end;
    } else {
        line.runs.push_back(run);
    }
}

template <class Span>
std::vector<Span> spans_within(const std::vector<Span>& spans, std::size_t begin, std::size_t end) {
    std::vector<Span> within;
    for (auto at = std::ranges::upper_bound(spans, begin, {}, &Span::end); at != spans.end() && at->begin < end; ++at) {
        Span& span = within.emplace_back(*at);
        span.begin = std::max(span.begin, begin) - begin;
        span.end = std::min(span.end, end) - begin;
    }
    return within;
}

void set_size_and_weight(Line& line) {
    std::map<int, std::size_t> letters;
    line.bold = !line.runs.empty();
    for (const auto& run : line.runs) {
        const auto text = std::string_view(line.text).substr(run.begin, run.end - run.begin);
        letters[run.size] += text.size();
        // A bullet, comma or dash between bold words is often left plain.
        line.bold = line.bold && (run.bold || words_without_accents(text).empty());
    }
    line.bold = line.bold && std::ranges::any_of(line.runs, &StyleRun::bold);
    if (!letters.empty()) {
        line.size = std::ranges::max_element(letters, {}, [](const auto& entry) { return entry.second; })->first;
    }
}

}  // namespace

Style style_of(const StyleRun& run) {
    return {run.size, run.bold, run.italic, run.font};
}

int measure(double points) {
    return std::isnan(points) ? 0
                              : static_cast<int>(std::lround(std::clamp<double>(points, -max_measure, max_measure)));
}

void add_text(Line& line, std::string_view text, const Style& style, int confidence) {
    const std::size_t before = line.text.size();
    for (const char c : text) {
        if (c != ' ' || (!line.text.empty() && line.text.back() != ' ')) {
            line.text += c;
        }
    }
    const auto added = trim(std::string_view(line.text).substr(before));
    if (added.empty()) {
        return;
    }
    const auto begin = static_cast<std::size_t>(added.data() - line.text.data());
    const std::size_t end = begin + added.size();
    if (style.size > 0) {
        add_run(line, {begin, end, style.size, style.bold, style.italic, style.font});
    }
    if (confidence < sure) {
        line.shaky.push_back({begin, end, confidence});
    }
}

void append(Line& line, const Line& next, std::string_view separator) {
    line.text += separator;
    const std::size_t shift = line.text.size();
    line.text += next.text;
    for (auto run : next.runs) {
        run.begin += shift;
        run.end += shift;
        add_run(line, run);
    }
    for (const auto& word : next.shaky) {
        line.shaky.push_back({word.begin + shift, word.end + shift, word.confidence});
    }
    if (!next.cell_lefts.empty()) {
        line.cell_lefts.insert(line.cell_lefts.end(), next.cell_lefts.begin() + (separator == "\t" ? 0 : 1),
                               next.cell_lefts.end());
    }
    if (line.box && next.box) {
        line.box = Box{std::min(line.box->left, next.box->left), std::min(line.box->top, next.box->top),
                       std::max(line.box->right, next.box->right), std::max(line.box->bottom, next.box->bottom)};
    }
}

Line slice(const Line& line, std::size_t begin, std::size_t end) {
    const auto text = trim(std::string_view(line.text).substr(begin, end - begin));
    begin = static_cast<std::size_t>(text.data() - line.text.data());
    end = begin + text.size();
    Line part{std::string(text), line.page,      line.box,     line.size,  line.bold,
              line.indent,       line.gap_above, line.heading, line.column};
    if (!line.cell_lefts.empty()) {
        part.cell_lefts = {line.cell_lefts.front()};
    }
    if (!text.empty()) {
        part.runs = spans_within(line.runs, begin, end);
        part.shaky = spans_within(line.shaky, begin, end);
    }
    return part;
}

Lines cells_of(const Line& line) {
    Lines cells;
    std::size_t begin = 0;
    for (const auto text : split(line.text, '\t')) {
        Line cell = slice(line, begin, begin + text.size());
        if (cells.size() < line.cell_lefts.size()) {
            cell.cell_lefts = {line.cell_lefts[cells.size()]};
            cell.indent += cell.cell_lefts.front() - line.cell_lefts.front();
        }
        cells.push_back(std::move(cell));
        begin += text.size() + 1;
    }
    return cells;
}

Line row_of(const Lines& cells) {
    Line row;
    for (const auto& cell : cells) {
        if (row.text.empty()) {
            row = cell;
        } else if (!cell.text.empty()) {
            append(row, cell, "\t");
            row.heading = row.heading == 0 ? cell.heading : row.heading;
        }
    }
    row.gap_above = cells.empty() ? 0 : cells.front().gap_above;
    return row;
}

void add_row(Lines& lines, const Line& row) {
    const auto tab = row.text.find('\t');
    if (tab != std::string::npos && is_section_heading(std::string_view(row.text).substr(0, tab))) {
        Lines cells = cells_of(row);
        finish(cells);
        const Line& label = cells.front();
        const Line& next = cells.back();
        // "Languages⇥C++, Go" is a row of a skills table, and "EDUCATION⇥YEAR" the head of another.
        const bool stands_out =
            is_history_heading(label.text) || is_in_capitals(label.text) || label.size * 100 > next.size * 115;
        const bool is_alike = is_in_capitals(label.text) == is_in_capitals(next.text) && label.bold == next.bold &&
                              label.size == next.size && next.text.find(' ') == std::string::npos;
        if (stands_out && !is_alike && cells.size() > 1) {
            lines.push_back(label);
            cells.erase(cells.begin());
            lines.push_back(row_of(cells));
            lines.back().gap_above = 0;
            return;
        }
    }
    lines.push_back(row);
}

bool is_item(const Line& line) {
    return line.text.starts_with(item_mark);
}

bool is_heading_line(const Line& line) {
    return is_section_heading(line.text);
}

bool is_prose(const Line& line) {
    const auto words = split(line.text, ' ');
    const auto plain = std::ranges::count_if(words, starts_in_lower_case);
    return words.size() >= 8 && plain * 2 > std::ssize(words);
}

void make_item(Line& line) {
    const bool stands_out = is_in_capitals(line.text) || (!line.runs.empty() && line.runs.front().bold);
    if (is_item(line) || line.text.empty() ||
        (stands_out && !line.text.ends_with(':') && is_section_heading(line.text))) {
        return;
    }
    line.text.insert(0, item_mark);
    const auto shift = [](auto& span) {
        span.begin += item_mark.size();
        span.end += item_mark.size();
    };
    std::ranges::for_each(line.runs, shift);
    std::ranges::for_each(line.shaky, shift);
}

void mend_bullet(Line& line) {
    const auto start = code_points(std::string_view(line.text).substr(0, 8));
    if (start.size() < 2) {
        return;
    }
    const bool is_typed =
        start[1] == U' ' && std::u32string_view(U"-–—−*>»›→⇒").find(start[0]) != std::u32string_view::npos;
    if (!is_bullet(start[0]) && !is_typed) {
        return;
    }
    Line rest = slice(line, utf8(start.substr(0, 1)).size());
    // "– Present" is the end of a range that wrapped.
    if (const auto dates = date_shape(rest.text);
        is_typed && dates.alone && dates.points <= 1 && !dates.has_range_mark) {
        return;
    }
    line = std::move(rest);
    make_item(line);
}

void finish(Lines& lines) {
    for (auto& line : lines) {
        Lines cells = cells_of(line);
        for (auto& cell : cells) {
            if (cell.text.ends_with(soft_hyphen)) {
                cell = slice(cell, 0, cell.text.size() - soft_hyphen.size());
            }
        }
        line = row_of(cells);
        if (std::ssize(line.cell_lefts) != std::ranges::count(line.text, '\t') + 1) {
            line.cell_lefts.clear();
        }
        line.indent = std::max(measure(line.indent), 0);
        line.gap_above = std::clamp(line.gap_above, 0, 1000);
        line.column = measure(line.column);
        set_size_and_weight(line);
    }
    std::erase_if(lines, [](const Line& line) { return line.text.empty() || line.text == "•"; });
}

}  // namespace rolecall::layout
