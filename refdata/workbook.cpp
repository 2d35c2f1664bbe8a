#include "refdata/workbook.hpp"

#include <fmt/core.h>

#include <span>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/json.hpp"
#include "documents/process.hpp"

namespace rolecall {

EmbeddedFiles workbook_scripts();

std::vector<Worksheet> read_workbook(const std::string& file, std::string_view bytes) {
    constexpr const char* python = "/usr/bin/python3";
    constexpr int library_missing = 3;
    Exit exit{.status = library_missing};
    if (std::filesystem::exists(python)) {
        const std::string script(embedded_file(workbook_scripts(), "read_cells.py"));
        // In this process's group, Ctrl-C ends it too.
        exit = run_process({.arguments = {python, "-I", "-c", script},
                            .environment = {"OPENBLAS_NUM_THREADS=1"},
                            .input = bytes,
                            .deadline = std::chrono::minutes(5),
                            .own_group = false});
    }
    if (exit.status == library_missing) {
        throw Error(
            fmt::format("to read the workbook {}, install the package python3-openpyxl, or save it as CSV.", file));
    }
    const auto printed = parse_json(exit.output);
    if (!printed) {
        const bool is_large = exit.late || !exit.output.empty();
        throw Error(fmt::format("{} is {}. Save the sheet as CSV{}.", file,
                                is_large ? "too large a workbook" : "an archive, a document or a damaged workbook",
                                is_large ? "" : " or .xlsx, or unpack the archive"));
    }
    std::vector<Worksheet> sheets;
    for (const auto& each : printed->as_array()) {
        Worksheet& sheet = sheets.emplace_back(Worksheet{string_at(each, "/name")});
        for (const auto& row : array_at(each, "/rows")) {
            TableRow& read = sheet.rows.emplace_back(TableRow{.line = row.at(0).to_number<std::size_t>()});
            for (const auto& cell : std::span(row.as_array()).subspan(1)) {
                read.cells.emplace_back(cell.as_string());
            }
        }
    }
    return sheets;
}

}  // namespace rolecall
