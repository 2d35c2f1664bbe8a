#include "cli/ref_sheet.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/output_place.hpp"
#include "cli/terminal.hpp"
#include "store/exports/output_file.hpp"

namespace rolecall::cli {

void write_sheet(const Arguments& arguments, const std::string& title, const std::vector<exports::Column>& columns,
                 const json::array& rows) {
    const auto path = arguments.text("--output");
    const std::string ending = fold(std::filesystem::path(path.value_or("")).extension().string());
    if (!ending.empty() && ending != ".csv" && ending != ".xlsx") {
        throw Error(fmt::format("a sheet is written as .csv or .xlsx, not as {}.", ending));
    }
    std::optional<OutputFile> file;
    if (path) {
        file.emplace(outside_workspace(*path, arguments));
    }
    const Sink sink = [&](std::string_view bytes) { file ? file->write(bytes) : print(bytes); };
    const exports::Table table{title, columns};
    const auto writer =
        ending == ".xlsx" ? exports::xlsx_writer({table}, sink) : exports::csv_writer(table, false, sink);
    for (const auto& row : rows) {
        writer->write(row);
    }
    writer->finish();
    if (file) {
        file->commit();
    }
}

}  // namespace rolecall::cli
