// RFC 4180, with every text quoted.
#include <csv.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include "store/exports/writer.hpp"

namespace rolecall::exports {
namespace {

/// Without it, Excel reads the file in the machine's legacy encoding.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Quotes do not stop a spreadsheet from running a formula; an apostrophe does. Text that starts with one of its own
/// gets another, so that dropping the first always gives the text back.
bool needs_apostrophe(std::string_view column, const std::string& text) {
    static const RE2 formula(R"(^(?:['\t]|[\s\pZ]*[=+@＝＋－＠-]))");
    // A spreadsheet would drop a zero, or round the number. Ids go without, since they must match the team's own.
    static const RE2 number(R"(\d[\d.,]*)");
    return RE2::PartialMatch(text, formula) || (column == "phone" && RE2::FullMatch(text, number));
}

std::string in_quotes(std::string_view text) {
    std::string field(2 * text.size() + 2, '\0');
    field.resize(csv_write(field.data(), field.size(), text.data(), text.size()));
    return field;
}

class CsvWriter : public Writer {
public:
    CsvWriter(Table table, bool is_verbatim, const Sink& sink)
        : table_(std::move(table)), verbatim_(is_verbatim), sink_(sink) {
        // The names go unquoted, so that a reader that keeps the mark still finds the fields.
        std::string header(verbatim_ ? "" : byte_order_mark);
        for (const auto& column : table_.columns) {
            header.append(column.name).append(&column == &table_.columns.back() ? "\r\n" : ",");
        }
        sink_(header);
    }

    void write(const json::value& line) override {
        std::string text;
        for (const auto& row : rows_of(line, table_)) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                text.append(field(table_.columns[column], row[column])).append(column + 1 == row.size() ? "\r\n" : ",");
            }
        }
        sink_(text);
    }

private:
    std::string field(const Column& column, const Cell& cell) const {
        if (const auto* text = std::get_if<std::string>(&cell)) {
            return in_quotes(!verbatim_ && needs_apostrophe(column.name, *text) ? '\'' + *text : *text);
        }
        if (const auto* truth = std::get_if<bool>(&cell)) {
            return *truth ? "true" : "false";
        }
        if (const auto* share = std::get_if<double>(&cell)) {
            return fmt::format("{}", *share);
        }
        const auto* number = std::get_if<std::int64_t>(&cell);
        return number != nullptr ? std::to_string(*number) : "";
    }

    Table table_;
    bool verbatim_;
    const Sink& sink_;
};

}  // namespace

std::unique_ptr<Writer> csv_writer(Table table, bool is_verbatim, const Sink& sink) {
    return std::make_unique<CsvWriter>(std::move(table), is_verbatim, sink);
}

}  // namespace rolecall::exports
