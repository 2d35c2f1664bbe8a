#include "store/exports/role_table.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rolecall::exports {
namespace {

/// A new column goes last, as loaders may count them.
constexpr auto all_columns = std::to_array<Column>({
    {"id", "/id"},
    {"external_id", "/source/external_id"},
    {"name", "/person/name", 24},
    {"role_number", "/role/number"},
    {"employer", "/role/employer", 32},
    {"employer_via", "/role/employer_via", 18},
    {"title", "/role/title", 32},
    {"start", "/role/start/value"},
    {"end", "/role/end/value"},
    {"is_current", "/role/is_current"},
    {"as_of", "/experience/as_of"},
    {"start_precision", "/role/start/precision"},
    {"end_precision", "/role/end/precision"},
    {"date_order_ambiguous", "/role/date_order_ambiguous"},
    {"dates_written", "/role/dates_written", 24},
    {"employment_type", "/role/employment_type"},
    {"seniority", "/role/seniority"},
    {"location", "/role/location", 20},
    {"organisation_id", "/role/organisation/id"},
    {"organisation_name", "/role/organisation/name", 28},
    {"occupation_id", "/role/occupation/id"},
    {"occupation_name", "/role/occupation/name", 28},
    {"occupation_code", "/role/occupation/code"},
    {"employer_domain", "/role/employer_domain"},
    {"origin", "/role/origin"},
    {"description", "/role/description", 48},
    {"email", "/person/email", 30},
    {"phone", "/person/phone", 20},
    {"person_location", "/person/location", 20},
    {"links", "/person/links", 30},
    {"skills", "/skill_names", 40},
    {"experience_months", "/experience/months"},
    {"likely_same_person", "/likely_same_person"},
    {"status", "/status", 14},
    {"standing", "/standing", 14},
    {"reviewed", "/reviewed"},
    {"flags", "/role/flags", 24},
    {"path", "/source/path", 32},
    {"reader", "/run/reader"},
    {"trace_id", "/run/trace_id"},
    {"change", "/change/kind"},
    {"changed_at", "/change/at", 26},
    {"cursor", "/change/cursor", 18},
    {"external_ids", "/source/external_ids"},
    {"confidence", "/confidence"},
    {"role_confidence", "/role/confidence"},
    {"flag_rules", "/role/flag_rules", 24},
    {"other_paths", "/other_paths", 32},
});

Cell cell_of(const json::value& value) {
    if (value.is_bool()) {
        return value.get_bool();
    }
    if (value.is_double()) {
        return value.get_double();
    }
    if (value.is_number()) {
        return value.to_number<std::int64_t>();
    }
    std::string text = string_at(value, "");
    for (const auto& item : array_at(value, "")) {
        text += (text.empty() ? "" : "; ") + string_at(item, "");
    }
    std::erase(text, '\r');
    return text.empty() ? Cell() : printable(text);
}

/// Those of the record as a whole, and those of this role.
json::array flag_members(const json::value& line, std::size_t role, std::string_view member) {
    json::array values;
    for (const auto& flag : array_at(line, "/flags")) {
        if (const auto& about = json_at(flag, "/role"); about.is_null() || about == role) {
            values.push_back(flag.at(member));
        }
    }
    return values;
}

}  // namespace

std::vector<Column> columns_for(const ExportRequest& request) {
    std::vector columns(all_columns.begin(), all_columns.end());
    std::erase_if(columns,
                  [&](const Column& column) { return !request.since && column.pointer.starts_with("/change/"); });
    return columns;
}

std::vector<Row> rows_of(const json::value& line, std::span<const Column> columns) {
    json::value source = line;
    auto& skill_names = source.as_object()["skill_names"].emplace_array();
    for (const auto& skill : array_at(line, "/skills")) {
        skill_names.push_back(skill.at("name"));
    }
    const auto& roles = array_at(line, "/roles");
    std::vector<Row> rows(std::max<std::size_t>(roles.size(), 1));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        json::object role;
        if (!roles.empty()) {
            role = roles[index].as_object();
            role["number"] = index + 1;
        }
        role["flags"] = flag_members(line, index, "code");
        role["flag_rules"] = flag_members(line, index, "rule");
        source.as_object()["role"] = std::move(role);
        for (const auto& column : columns) {
            rows[index].push_back(cell_of(json_at(source, column.pointer)));
        }
    }
    return rows;
}

}  // namespace rolecall::exports
