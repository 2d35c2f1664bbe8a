// The table behind CSV and XLSX: one row for each role, with its record's values repeated.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "store/exports/export.hpp"

namespace rolecall::exports {

struct Column {
    std::string_view name;
    std::string_view pointer;  ///< Into the record's line, in which the row's own role stands at /role.
    int width = 12;            ///< In characters.
};

/// Text holds no control character but tab and line feed.
using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Row = std::vector<Cell>;

std::vector<Column> columns_for(const ExportRequest& request);

/// A record without roles, and a withdrawal, still have a row.
std::vector<Row> rows_of(const json::value& line, std::span<const Column> columns);

}  // namespace rolecall::exports
