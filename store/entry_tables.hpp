// A record's lists as tables, with a row for each entry. records.db, PostgreSQL, CSV and XLSX all go by these.
// Each of record/cited_lists.hpp is one, so a new list needs only its CREATE TABLE in the two databases' migrations.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

struct EntryTable {
    std::string name;
    /// An entry's members. A date is two: NAME_value and NAME_precision.
    std::vector<std::string> columns{};
};

std::span<const EntryTable> entry_tables();

/// From a record's JSON. Each has exactly the table's columns.
std::vector<json::object> entries_in(const json::value& record, const EntryTable& table);

}  // namespace rolecall
