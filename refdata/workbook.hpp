// The cells of an .xlsx workbook, as text. openpyxl reads it, in a process of its own. Of Debian 12's C and C++
// libraries, FreeXL 1.0 reads only .xls, and orcus 0.17 silently loses the cells of many programs' files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "refdata/table.hpp"

namespace rolecall {

struct Worksheet {
    std::string name;
    std::vector<TableRow> rows{};  ///< A row's `line` is its number. A date is YYYY-MM-DD, and a formula its result.
};

/// The sheets that are not hidden. Throws an Error that names the file.
std::vector<Worksheet> read_workbook(const std::string& file, std::string_view bytes);

}  // namespace rolecall
