// A sheet for each table, in which text is typed as text: nothing becomes a date, a number or a formula, even after an
// edit.
#include <fmt/core.h>
#include <re2/re2.h>
#include <unicode/unistr.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <cstdio>

#include "base/files.hpp"
#include "store/exports/writer.hpp"

namespace rolecall::exports {
namespace {

/// Excel's limit, in UTF-16 units.
constexpr int longest_cell = 32'767;

std::string cell_text(std::string text) {
    static const RE2 not_xml(R"([\x{FFFE}\x{FFFF}])");
    // The format reads _x0041_ as "A", unless the underscore is itself escaped.
    static const RE2 escape("_(x[0-9A-Fa-f]{4})");
    RE2::GlobalReplace(&text, not_xml, "\uFFFD");
    RE2::GlobalReplace(&text, escape, R"(_x005F_\1)");
    if (text.size() <= longest_cell) {
        return text;
    }
    auto units = icu::UnicodeString::fromUTF8(text);
    if (units.length() > longest_cell) {
        units.truncate(units.getChar32Start(longest_cell - 1));
        units.append(u'…');
    }
    std::string cut;
    return units.toUTF8String(cut);
}

void check(lxw_error error) {
    if (error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE) {
        throw Error("a sheet holds 1,048,576 rows, and there are more roles. Use --format csv, or --since.");
    }
    if (error != LXW_NO_ERROR) {
        throw Error(fmt::format("cannot write the workbook: {} Check for room in /tmp.", lxw_strerror(error)));
    }
}

class XlsxWriter : public Writer {
public:
    XlsxWriter(const std::vector<Table>& tables, const Sink& sink) : sink_(sink) {
        lxw_workbook_options options{.constant_memory = LXW_TRUE};
        if (file_) {
            workbook_.reset(workbook_new_opt(path().c_str(), &options));
        }
        check(workbook_ ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        text_format_ = workbook_add_format(workbook_.get());
        format_set_num_format(text_format_, "@");
        bold_format_ = workbook_add_format(workbook_.get());
        format_set_bold(bold_format_);
        for (const auto& table : tables) {
            begin(sheets_.emplace_back(Sheet{table}));
        }
    }

    void write(const json::value& line) override {
        for (auto& sheet : sheets_) {
            for (const auto& row : rows_of(line, sheet.table)) {
                append(sheet, row);
            }
        }
    }

    void write_row(std::size_t table, const Row& row) { append(sheets_.at(table), row); }

    void finish() override {
        std::ranges::for_each(sheets_, end);
        check(workbook_close(workbook_.release()));
        sink_(read_file(path()));
    }

private:
    static constexpr double row_height = 16;
    static constexpr lxw_row_t last_row = 1'048'575;

    struct Sheet {
        Table table;
        int part = 0;
        lxw_worksheet* cells = nullptr;
        lxw_row_t row = 0;
    };

    /// The library writes only to a path. This file has no name, so nothing is left of it after a crash.
    std::string path() const { return fmt::format("/proc/self/fd/{}", fileno(file_.get())); }

    void begin(Sheet& sheet) {
        constexpr std::size_t filter_button = 4;
        const std::string name =
            ++sheet.part == 1 ? sheet.table.title : fmt::format("{} {}", sheet.table.title, sheet.part);
        sheet.cells = workbook_add_worksheet(workbook_.get(), name.c_str());
        sheet.row = 0;
        check(sheet.cells != nullptr ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        for (lxw_col_t index = 0; const auto& column : sheet.table.columns) {
            const int width = std::max(column.width, static_cast<int>(column.name.size() + filter_button));
            check(worksheet_set_column(sheet.cells, index, index, width, nullptr));
            check(worksheet_write_string(sheet.cells, 0, index++, column.name.c_str(), bold_format_));
        }
        worksheet_freeze_panes(sheet.cells, 1, 0);
    }

    void append(Sheet& sheet, const Row& row) {
        // There are many skills to a role, and they must not cost anyone the roles' sheet.
        if (sheet.table.entries != nullptr && sheet.row == last_row) {
            end(sheet);
            begin(sheet);
        }
        // Or a description of many lines would make its row as tall.
        check(worksheet_set_row(sheet.cells, ++sheet.row, row_height, nullptr));
        for (lxw_col_t column = 0; const auto& cell : row) {
            check(write_cell(sheet, column++, cell));
        }
    }

    static void end(const Sheet& sheet) {
        check(worksheet_autofilter(sheet.cells, 0, 0, sheet.row, sheet.table.columns.size() - 1));
    }

    lxw_error write_cell(const Sheet& sheet, lxw_col_t column, const Cell& cell) {
        if (const auto* text = std::get_if<std::string>(&cell)) {
            return worksheet_write_string(sheet.cells, sheet.row, column, cell_text(*text).c_str(), text_format_);
        }
        if (const auto* truth = std::get_if<bool>(&cell)) {
            return worksheet_write_boolean(sheet.cells, sheet.row, column, *truth ? 1 : 0, nullptr);
        }
        if (const auto* number = std::get_if<std::int64_t>(&cell)) {
            return worksheet_write_number(sheet.cells, sheet.row, column, static_cast<double>(*number), nullptr);
        }
        if (const auto* share = std::get_if<double>(&cell)) {
            return worksheet_write_number(sheet.cells, sheet.row, column, *share, nullptr);
        }
        return LXW_NO_ERROR;
    }

    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
        /// Only this closes the sheet's own temporary file.
        void operator()(lxw_workbook* workbook) const { workbook_close(workbook); }
    };

    const Sink& sink_;
    std::unique_ptr<std::FILE, Close> file_{std::tmpfile()};
    std::unique_ptr<lxw_workbook, Close> workbook_;
    std::vector<Sheet> sheets_;
    lxw_format* text_format_ = nullptr;
    lxw_format* bold_format_ = nullptr;
};

}  // namespace

std::unique_ptr<Writer> xlsx_writer(const std::vector<Table>& tables, const Sink& sink) {
    return std::make_unique<XlsxWriter>(tables, sink);
}

std::string xlsx_of(const std::vector<FilledTable>& tables) {
    std::string bytes;
    const Sink sink = [&](std::string_view part) { bytes += part; };
    std::vector<Table> layouts(tables.size());
    std::ranges::transform(tables, layouts.begin(), &FilledTable::table);
    XlsxWriter writer(layouts, sink);
    for (std::size_t index = 0; index < tables.size(); ++index) {
        for (const auto& values : tables[index].rows) {
            Row row;
            for (const auto& column : layouts[index].columns) {
                row.push_back(cell_of(json_at(values, column.pointer)));
            }
            writer.write_row(index, row);
        }
    }
    writer.finish();
    return bytes;
}

}  // namespace rolecall::exports
