#include "refdata/table.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <ranges>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "refdata/workbook.hpp"

namespace rolecall {
namespace {

constexpr std::string_view delimiters = ",;\t|";
constexpr std::size_t most_rows_above_header = 30;
constexpr std::size_t longest_row_bytes = std::size_t{4} << 20;

/// Spreadsheets pad with no-break spaces, write ="007" to keep zeros, and leave byte-order marks where files were
/// joined.
std::string_view bare(std::string_view cell) {
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        cell = trim(cell);
        for (const std::string_view blank : {"\u00A0", "\uFEFF", "\u200B"}) {
            cell.remove_prefix(cell.starts_with(blank) ? blank.size() : 0);
            cell.remove_suffix(cell.ends_with(blank) ? blank.size() : 0);
        }
    }
    return cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"') ? cell.substr(2, cell.size() - 3) : cell;
}

std::string column_key(std::string_view name) {
    std::string key = folded_words(name);
    std::erase(key, ' ');
    return key;
}

/// libcsv, giving rows that are not blank, with their line numbers.
class RowParser {
public:
    explicit RowParser(char delimiter) {
        csv_init(&parser_, CSV_REPALL_NL | CSV_STRICT_FINI);
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
        csv_set_space_func(&parser_, [](unsigned char c) { return static_cast<int>(c == ' '); });
    }
    RowParser(const RowParser&) = delete;
    RowParser& operator=(const RowParser&) = delete;
    ~RowParser() { csv_free(&parser_); }

    void feed(std::string_view text) {
        row_bytes_ += text.size();
        csv_parse(&parser_, text.data(), text.size(), end_cell, end_row, this);
    }

    /// False if the text ends within quotes.
    bool finish() {
        // libcsv checks for that only in strict mode, which would also refuse the quote in `12" Records`.
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        return csv_fini(&parser_, end_cell, end_row, this) == 0;
    }

    bool is_runaway() const { return row_bytes_ > longest_row_bytes; }
    std::size_t line() const { return row_.line; }
    std::deque<TableRow>& rows() { return rows_; }

private:
    static void end_cell(void* bytes, std::size_t size, void* self) {
        auto& parser = *static_cast<RowParser*>(self);
        const std::string_view cell(static_cast<const char*>(bytes), size);
        parser.line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
        parser.row_.cells.emplace_back(bare(cell));
    }

    static void end_row(int terminator, void* self) {
        auto& parser = *static_cast<RowParser*>(self);
        const bool completes_crlf = terminator == '\n' && parser.terminator_ == '\r' && parser.row_.cells.empty();
        parser.line_ += completes_crlf ? 0 : 1;
        parser.terminator_ = terminator;
        parser.row_bytes_ = 0;
        TableRow row = std::exchange(parser.row_, {.line = parser.line_});
        parser.row_.cells.reserve(row.cells.size());
        if (!std::ranges::all_of(row.cells, &std::string::empty)) {
            parser.rows_.push_back(std::move(row));
        }
    }

    csv_parser parser_{};
    std::deque<TableRow> rows_;
    TableRow row_{.line = 1};
    std::size_t line_ = 1;
    std::size_t row_bytes_ = 0;
    int terminator_ = 0;
};

struct Layout {
    char delimiter = ',';
    TableRow header{};
    bool is_found = false;
};

/// Makes the first header among the rows the best layout, or else the row that looks more like one than any so far.
template <class Rows>
void look_for_header(Layout& best, char delimiter, const Rows& rows, const Table::HeaderTest& is_header) {
    const auto merit = [](const Layout& layout) {
        return std::pair(layout.is_found,
                         std::ssize(layout.header.cells) - std::ranges::count(layout.header.cells, ""));
    };
    for (const auto& row : rows) {
        const Layout layout{delimiter, row, is_header(row)};
        best = merit(layout) > merit(best) ? layout : best;
        if (layout.is_found) {
            break;
        }
    }
}

Layout find_layout(std::string_view head, const Table::HeaderTest& is_header) {
    Layout best;
    for (const char delimiter : delimiters) {
        RowParser parser(delimiter);
        std::string_view rest = head;
        for (constexpr std::size_t step = 2048; !rest.empty() && parser.rows().size() < most_rows_above_header;) {
            parser.feed(rest.substr(0, step));
            rest.remove_prefix(std::min(step, rest.size()));
        }
        parser.finish();
        look_for_header(best, delimiter, parser.rows(), is_header);
    }
    return best;
}

}  // namespace

std::string_view TableRow::operator[](std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
}

std::optional<std::size_t> TableRow::column(std::string_view name) const {
    const auto found = std::ranges::find(cells, column_key(name), column_key);
    return found == cells.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - cells.begin()));
}

struct Table::State {
    State(TextStream stream, const HeaderTest& is_header)
        : text(std::move(stream)), layout(find_layout(text.peek(), is_header)), parser(layout.delimiter) {
        if (!text.workbook().empty()) {
            take_sheet(read_workbook(text.name(), text.workbook()), is_header);
        }
    }

    void take_sheet(std::vector<Worksheet> sheets, const HeaderTest& is_header) {
        for (auto& [name, rows] : sheets) {
            for (auto& row : rows) {
                std::ranges::transform(row.cells, row.cells.begin(),
                                       [](auto& cell) { return std::string(bare(cell)); });
            }
            std::erase_if(rows,
                          [](const TableRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
            const bool is_sought = !layout.is_found;
            if (is_sought) {
                look_for_header(layout, ',', std::span(rows).first(std::min(rows.size(), most_rows_above_header)),
                                is_header);
            }
            if (is_sought && layout.is_found) {
                std::ranges::move(rows, std::back_inserter(parser.rows()));
            } else if (!rows.empty()) {
                other_sheets.push_back(name);
            }
        }
    }

    TextStream text;
    Layout layout;
    RowParser parser;
    bool is_finished = false;
    std::vector<std::string> other_sheets;
};

Table::Table(const std::filesystem::path& file, const HeaderTest& is_header) : Table(TextStream(file), is_header) {}

Table::Table(TextStream text, const HeaderTest& is_header)
    : state_(std::make_unique<State>(std::move(text), is_header)) {}

Table::~Table() = default;

bool Table::has_header() const {
    return state_->layout.is_found;
}

const TableRow& Table::header() const {
    return state_->layout.header;
}

std::string Table::header_text() const {
    constexpr std::size_t shown_bytes = 160;
    const std::string text = collapse_spaces(fmt::to_string(fmt::join(header().cells, ", ")));
    return printable(text.substr(0, shown_bytes)) + (text.size() > shown_bytes ? "..." : "");
}

std::optional<TableRow> Table::next() {
    auto& [text, layout, parser, is_finished, other_sheets] = *state_;
    while (!parser.rows().empty() || !is_finished) {
        if (parser.rows().empty()) {
            const auto piece = text.peek();
            parser.feed(piece);
            text.skip(piece.size());
            is_finished = piece.empty();
            if (parser.is_runaway() || (is_finished && !parser.finish())) {
                throw Error(
                    fmt::format("{}, line {}: a quote is opened and never closed.", text.name(), parser.line()));
            }
            continue;
        }
        TableRow row = std::move(parser.rows().front());
        parser.rows().pop_front();
        if (row.line > layout.header.line && row.cells != layout.header.cells) {
            return row;
        }
    }
    return std::nullopt;
}

std::string Table::fault(const TableRow& row) const {
    const auto width = [](const TableRow& of) {
        const auto backwards = std::views::reverse(of.cells);
        return backwards.end() - std::ranges::find_if_not(backwards, &std::string::empty);
    };
    const auto swallows_rows = [](const std::string& cell) {
        return cell.find('\n') != std::string::npos && std::ranges::count(cell, '"') % 2 == 1;
    };
    // A workbook's cells are never in doubt.
    if (!state_->text.workbook().empty()) {
        return {};
    }
    if (std::ranges::any_of(row.cells, swallows_rows)) {
        return "a quote is opened and not closed, so the next rows were read as part of this one";
    }
    if (width(row) <= width(header())) {
        return {};
    }
    return fmt::format("it has {} cells where the header has {}. Put quotes around a value that holds '{}'", width(row),
                       width(header()), state_->layout.delimiter);
}

std::vector<std::string> Table::unused(const std::vector<std::optional<std::size_t>>& columns) const {
    std::vector<std::string> names;
    for (std::size_t column = 0; column < header().cells.size(); ++column) {
        if (!header().cells[column].empty() && std::ranges::count(columns, std::optional(column)) == 0) {
            names.push_back(header().cells[column]);
        }
    }
    std::vector<std::string> sentences;
    for (const auto& [what, list] : {std::pair("Columns", names), {"Sheets", state_->other_sheets}}) {
        if (!list.empty()) {
            sentences.push_back(printable(collapse_spaces(
                fmt::format("{} of {} that were not used: {}.", what, state_->text.name(), fmt::join(list, ", ")))));
        }
    }
    return sentences;
}

}  // namespace rolecall
