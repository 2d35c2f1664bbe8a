// A team's own list: a table of id, name and, if it likes, aliases, domain, country, parent, status and code.
#pragma once

#include <map>
#include <string>

#include "refdata/entry.hpp"
#include "refdata/table.hpp"

namespace rolecall::refdata {

/// From a field to the column that holds it, where the two are named differently.
using ColumnMap = std::multimap<std::string, std::string>;

/// From "name=Company Name". Throws Error for anything else.
ColumnMap column_map(const std::vector<std::string>& pairs);

bool is_own_header(const TableRow& row, const ColumnMap& map);

class OwnColumns {
public:
    /// Throws Error if the header lacks a mapped column.
    OwnColumns(const TableRow& header, const ColumnMap& map);

    Entry operator()(const TableRow& row) const;

    std::vector<std::optional<std::size_t>> used() const;

private:
    std::vector<std::pair<std::string Entry::*, std::size_t>> fields_;
    std::vector<std::size_t> aliases_;
};

}  // namespace rolecall::refdata
