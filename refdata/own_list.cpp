#include "refdata/own_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {
namespace {

using Field = std::pair<std::string_view, std::string Entry::*>;

constexpr std::array fields{Field{"id", &Entry::id},         Field{"name", &Entry::name},
                            Field{"domain", &Entry::domain}, Field{"country", &Entry::country},
                            Field{"parent", &Entry::parent}, Field{"status", &Entry::status},
                            Field{"code", &Entry::code}};

std::string_view column_name(const ColumnMap& map, std::string_view field) {
    const auto mapped = map.find(std::string(field));
    return mapped == map.end() ? field : mapped->second;
}

}  // namespace

ColumnMap column_map(const std::vector<std::string>& pairs) {
    ColumnMap map;
    for (const std::string_view pair : pairs) {
        const auto equals = pair.find('=');
        const auto field = fold(trim(pair.substr(0, equals)));
        if (equals == std::string_view::npos ||
            (field != "aliases" && std::ranges::find(fields, field, &Field::first) == fields.end())) {
            throw Error(fmt::format(
                "--map takes FIELD=COLUMN, not \"{}\". The fields are id, name, aliases, domain, country, parent, "
                "status and code.",
                pair));
        }
        map.emplace(field, trim(pair.substr(equals + 1)));
    }
    return map;
}

bool is_own_header(const TableRow& row, const ColumnMap& map) {
    return row.column(column_name(map, "id")) && row.column(column_name(map, "name"));
}

OwnColumns::OwnColumns(const TableRow& header, const ColumnMap& map) {
    for (const auto& [field, name] : map) {
        const auto column = header.column(name);
        if (!column) {
            throw Error(fmt::format("--map {}={} names no column. The columns are: {}.", field, name,
                                    joined(header.cells, ", ")));
        }
        if (field == "aliases") {
            aliases_.push_back(*column);
        }
    }
    for (const auto* name : {"aliases", "alias"}) {
        if (const auto column = header.column(name); column && aliases_.empty()) {
            aliases_.push_back(*column);
        }
    }
    for (const auto& [field, member] : fields) {
        if (const auto column = header.column(column_name(map, field))) {
            fields_.emplace_back(member, *column);
        }
    }
}

Entry OwnColumns::operator()(const TableRow& row) const {
    Entry entry;
    for (const auto& [member, column] : fields_) {
        entry.*member = row[column];
    }
    for (const auto column : aliases_) {
        std::string cell(row[column]);
        std::ranges::replace_if(cell, [](char c) { return c == '\n' || c == ';'; }, '|');
        for (const auto alias : split(cell, '|')) {
            entry.other_names.push_back({NameType::alias, collapse_spaces(alias)});
        }
    }
    return entry;
}

std::vector<std::optional<std::size_t>> OwnColumns::used() const {
    std::vector<std::optional<std::size_t>> columns(aliases_.begin(), aliases_.end());
    for (const auto& [member, column] : fields_) {
        columns.emplace_back(column);
    }
    return columns;
}

}  // namespace rolecall::refdata
