// A CSV or TSV file as spreadsheets save it: any delimiter and encoding, blank rows, titles above the header.
// Or the first sheet of an .xlsx workbook that has the header.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "refdata/text_stream.hpp"

namespace rolecall {

struct TableRow {
    std::size_t line = 0;            ///< Where it starts, from 1.
    std::vector<std::string> cells;  ///< Trimmed, and otherwise as written: "007" stays "007".

    /// Empty for a column that the table or this row lacks.
    std::string_view operator[](std::optional<std::size_t> column) const;

    /// As a header: the column of that name, whatever its case, spaces and punctuation.
    std::optional<std::size_t> column(std::string_view name) const;
};

class Table {
public:
    using HeaderTest = std::function<bool(const TableRow&)>;

    /// The header is the first row that passes the test under some delimiter. Throws Error for an unreadable file.
    Table(const std::filesystem::path& file, const HeaderTest& is_header);
    Table(TextStream text, const HeaderTest& is_header);
    ~Table();

    /// If not, `header` is the row that looks most like one, for the caller's message.
    bool has_header() const;
    const TableRow& header() const;
    /// Its cells, fit for a message and cut short.
    std::string header_text() const;

    /// The next row that is neither blank nor the header again. Throws Error for a quote that is never closed.
    std::optional<TableRow> next();

    /// Why the row's cells cannot be told apart with certainty, or empty.
    std::string fault(const TableRow& row) const;

    /// Sentences that name the columns besides these, and a workbook's other sheets.
    std::vector<std::string> unused(const std::vector<std::optional<std::size_t>>& columns) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall
