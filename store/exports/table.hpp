// The tables behind CSV and XLSX: a row for each role, skill, language and so on, with its record's values repeated.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "store/entry_tables.hpp"
#include "store/exports/export.hpp"

namespace rolecall::exports {

struct Column {
    std::string name;
    std::string
        pointer;     ///< Into the record's line, in which the row's own role stands at /role, or its entry at /entry.
    int width = 12;  ///< In characters.
};

/// Text holds no control character but tab and line feed.
using Cell = std::variant<std::monostate, bool, std::int64_t, double, std::string>;
using Row = std::vector<Cell>;

struct Table {
    std::string title;
    std::vector<Column> columns{};
    const EntryTable* entries = nullptr;  ///< Null for the table of roles.
};

/// The one that the request names; or else all, the roles first. Each of the team's own fields has a column there.
std::vector<Table> tables_of(const ExportRequest& request, const std::vector<std::string>& custom_fields);

Cell cell_of(const json::value& value);

/// A record without roles still has a row among the roles, and a change has one in every table.
std::vector<Row> rows_of(const json::value& line, const Table& table);

}  // namespace rolecall::exports
