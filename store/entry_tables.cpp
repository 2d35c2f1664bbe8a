#include "store/entry_tables.hpp"

#include <fmt/core.h>

#include "record/cited_lists.hpp"

namespace rolecall {
namespace {

EntryTable table_of_list(const CitedList& list) {
    EntryTable table{std::string(list.name)};
    for (const auto& part : list.parts) {
        if (part.kind == ListPart::Kind::date) {
            table.columns.push_back(fmt::format("{}_value", part.name));
            table.columns.push_back(fmt::format("{}_precision", part.name));
        } else {
            table.columns.emplace_back(part.name);
        }
    }
    table.columns.insert(table.columns.end(), list.derived.begin(), list.derived.end());
    table.columns.emplace_back("lines");
    return table;
}

/// The member of that name; or for start_value, the value of start.
const json::value& column_value(const json::value& entry, const std::string& column) {
    if (const auto* member = entry.as_object().if_contains(column)) {
        return *member;
    }
    std::string pointer = '/' + column;
    if (const auto last = pointer.rfind('_'); last != std::string::npos) {
        pointer[last] = '/';
    }
    return json_at(entry, pointer);
}

json::array skill_entries(const json::value& record) {
    json::array skills = array_at(record, "/skills");
    for (auto& skill : skills) {
        json::array numbers;
        for (const auto& index : array_at(skill, "/roles")) {
            numbers.push_back(integer_at(index, "") + 1);
        }
        json::value id = skill.at("id");
        skill.as_object().emplace("skill_id", std::move(id));
        skill.as_object().emplace("role_numbers", std::move(numbers));
        skill.as_object().emplace("as_of", json_at(record, "/experience/as_of"));
    }
    return skills;
}

/// A list has a row for each item.
json::array custom_entries(const json::value& record) {
    json::array entries;
    if (const auto* fields = json_at(record, "/custom").if_object()) {
        for (const auto& field : *fields) {
            const json::value& given = field.value().at("value");
            for (const auto& value : given.is_array() ? given.get_array() : json::array(1, given)) {
                json::object entry = field.value().as_object();
                entry["name"] = field.key();
                entry["value"] = value;
                entries.push_back(std::move(entry));
            }
        }
    }
    return entries;
}

json::array whole_entries(const json::value& record, const std::string& table) {
    if (table == "skills") {
        return skill_entries(record);
    }
    return table == "custom_fields" ? custom_entries(record) : array_at(record, '/' + table);
}

}  // namespace

std::span<const EntryTable> entry_tables() {
    static const std::vector<EntryTable> tables = [] {
        std::vector<EntryTable> all{
            {"education",
             {"institution", "degree", "level", "field", "start_value", "start_precision", "end_value", "end_precision",
              "lines"}},
            {"skills", {"name", "skill_id", "listed", "role_numbers", "months", "last_used", "as_of", "lines"}}};
        for (const auto& list : cited_lists()) {
            all.push_back(table_of_list(list));
        }
        all.push_back({"custom_fields", {"name", "type", "value", "quote", "lines"}});
        return all;
    }();
    return tables;
}

std::vector<json::object> entries_in(const json::value& record, const EntryTable& table) {
    std::vector<json::object> entries;
    for (const auto& whole : whole_entries(record, table.name)) {
        json::object& entry = entries.emplace_back();
        entry.reserve(table.columns.size() + 2);
        for (const auto& column : table.columns) {
            entry.emplace(column, column_value(whole, column));
        }
    }
    return entries;
}

}  // namespace rolecall
