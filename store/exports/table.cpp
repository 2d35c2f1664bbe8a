#include "store/exports/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "record/cited_lists.hpp"

namespace rolecall::exports {
namespace {

/// A new column goes last, as loaders may count them.
std::vector<Column> role_columns() {
    return {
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
        {"skills", "/summary/skills", 40},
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
        {"nearest_occupation_id", "/role/nearest_occupation/id"},
        {"nearest_occupation_name", "/role/nearest_occupation/name", 28},
        {"nearest_occupation_code", "/role/nearest_occupation/code"},
        {"nearest_occupation_score", "/role/nearest_occupation/score"},
        {"role_skills", "/role/skills", 40},
        {"education", "/summary/education", 40},
        {"highest_degree_level", "/summary/highest_degree_level"},
    };
}

Table role_table(const std::vector<std::string>& custom_fields) {
    Table table{"Roles", role_columns()};
    for (const auto& list : cited_lists()) {
        table.columns.push_back({std::string(list.name), fmt::format("/summary/{}", list.name), 32});
    }
    for (const auto& name : custom_fields) {
        table.columns.push_back({"custom_" + name, fmt::format("/custom/{}/value", name)});
    }
    return table;
}

Table entry_table(const EntryTable& entries) {
    Table table{entries.name,
                {{"id", "/id"},
                 {"external_id", "/source/external_id"},
                 {"person", "/person/name", 24},
                 {"standing", "/standing", 14},
                 {"change", "/change/kind"},
                 {"changed_at", "/change/at", 26},
                 {"cursor", "/change/cursor", 18},
                 {"number", "/entry/number"}},
                &entries};
    table.title.front() = static_cast<char>(std::toupper(table.title.front()));
    std::ranges::replace(table.title, '_', ' ');
    for (const auto& column : entries.columns) {
        table.columns.push_back({column, "/entry/" + column, column == entries.columns.front() ? 32 : 18});
    }
    return table;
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

/// "Deutsch (B2)": the first of these members that the entry has, and then the others.
std::string entry_text(const json::value& entry, const std::vector<std::string>& pointers) {
    std::vector<std::string> parts;
    for (const auto& pointer : pointers) {
        if (auto part = string_at(entry, pointer); !part.empty()) {
            parts.push_back(std::move(part));
        }
    }
    return parts.size() < 2 ? fmt::format("{}", fmt::join(parts, ""))
                            : fmt::format("{} ({})", parts.front(), fmt::join(parts.begin() + 1, parts.end(), ", "));
}

/// Each list in one cell.
json::object summary_of(const json::value& line) {
    json::object summary;
    const auto add = [&](std::string_view list, const std::vector<std::string>& pointers) {
        auto& texts = summary[list].emplace_array();
        for (const auto& entry : array_at(line, fmt::format("/{}", list))) {
            texts.emplace_back(entry_text(entry, pointers));
        }
    };
    add("skills", {"/name"});
    add("education", {"/degree", "/institution"});
    for (const auto& list : cited_lists()) {
        std::vector<std::string> pointers;
        pointers.reserve(list.parts.size());
        for (const auto& part : list.parts) {
            pointers.push_back(fmt::format("/{}{}", part.name, part.kind == ListPart::Kind::date ? "/value" : ""));
        }
        add(list.name, pointers);
    }
    json::value& highest = summary["highest_degree_level"];
    for (const auto& course : array_at(line, "/education")) {
        if (json_at(course, "/level").is_number()) {
            highest = std::max(integer_at(highest, ""), integer_at(course, "/level"));
        }
    }
    return summary;
}

json::object role_in(const json::value& line, std::size_t index) {
    json::object role;
    if (const auto& roles = array_at(line, "/roles"); !roles.empty()) {
        role = roles[index].as_object();
        role["number"] = index + 1;
    }
    role["flags"] = flag_members(line, index, "code");
    role["flag_rules"] = flag_members(line, index, "rule");
    auto& skills = role["skills"].emplace_array();
    for (const auto& skill : array_at(line, "/skills")) {
        if (std::ranges::count(array_at(skill, "/roles"), json::value(index)) > 0) {
            skills.push_back(skill.at("name"));
        }
    }
    return role;
}

/// `own` has what is not in the line: the row's role or entry, and the summary.
Row row_of(const json::value& line, const json::value& own, const Table& table) {
    Row row;
    row.reserve(table.columns.size());
    for (const auto& column : table.columns) {
        const json::value& value = json_at(own, column.pointer);
        row.push_back(cell_of(value.is_null() ? json_at(line, column.pointer) : value));
    }
    return row;
}

}  // namespace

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
        text += (text.empty() ? "" : "; ") + (item.is_string() ? string_at(item, "") : json_text(item));
    }
    std::erase(text, '\r');
    return text.empty() ? Cell() : printable(text);
}

std::vector<Table> tables_of(const ExportRequest& request, const std::vector<std::string>& custom_fields) {
    std::vector tables{role_table(custom_fields)};
    for (const auto& entries : entry_tables()) {
        if (entries.name == request.table) {
            tables = {entry_table(entries)};
            break;
        }
        tables.push_back(entry_table(entries));
    }
    for (auto& table : tables) {
        std::erase_if(table.columns,
                      [&](const Column& column) { return !request.since && column.pointer.starts_with("/change/"); });
    }
    return tables;
}

std::vector<Row> rows_of(const json::value& line, const Table& table) {
    std::vector<Row> rows;
    json::value own = json::object();
    if (table.entries == nullptr) {
        own.as_object()["summary"] = summary_of(line);
        for (std::size_t index = 0; index < std::max<std::size_t>(array_at(line, "/roles").size(), 1); ++index) {
            own.as_object()["role"] = role_in(line, index);
            rows.push_back(row_of(line, own, table));
        }
        return rows;
    }
    for (auto& entry : entries_in(line, *table.entries)) {
        entry["number"] = rows.size() + 1;
        own.as_object()["entry"] = std::move(entry);
        rows.push_back(row_of(line, own, table));
    }
    if (rows.empty() && line.as_object().contains("change")) {
        rows.push_back(row_of(line, own, table));
    }
    return rows;
}

}  // namespace rolecall::exports
