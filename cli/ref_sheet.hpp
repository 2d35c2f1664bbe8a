// The tables that `ref` commands write for a spreadsheet.
#pragma once

#include "cli/command.hpp"
#include "store/exports/writer.hpp"

namespace rolecall::cli {

/// To --output, as a workbook if that ends in .xlsx and otherwise as CSV; without it, to standard output.
void write_sheet(const Arguments& arguments, const std::string& title, const std::vector<exports::Column>& columns,
                 const json::array& rows);

}  // namespace rolecall::cli
