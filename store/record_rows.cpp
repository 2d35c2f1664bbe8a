// A record as rows.
#include "store/record_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "record/record_json.hpp"
#include "store/entry_tables.hpp"
#include "store/same_person.hpp"
#include "store/search_index.hpp"

namespace rolecall::rows {
namespace {

Text value_of(const std::optional<PartialDate>& date) {
    return date ? Text(iso_text(*date)) : std::nullopt;
}

std::optional<Precision> precision_in(const std::optional<PartialDate>& date) {
    return date ? std::optional(precision_of(*date)) : std::nullopt;
}

template <class Linked>
Text id_of(const std::optional<Linked>& link) {
    return link ? Text(link->id) : std::nullopt;
}

template <class Linked>
Text name_in(const std::optional<Linked>& link) {
    return link ? Text(link->name) : std::nullopt;
}

std::string list_text(const std::vector<std::string>& texts) {
    return json_text(json::array(texts.begin(), texts.end()));
}

void bind_json(Rows& statement, const json::value& value) {
    if (value.is_bool()) {
        statement.bind(value.get_bool());
    } else if (value.is_double()) {
        statement.bind(value.get_double());
    } else if (value.is_number()) {
        statement.bind(value.to_number<std::int64_t>());
    } else if (value.is_string()) {
        statement.bind(string_at(value, ""));
    } else {
        statement.bind(value.is_null() ? Text() : json_text(value));
    }
}

void write_entries(Database& database, std::int64_t key, const EntryTable& table, const json::value& record) {
    database.run(fmt::format("DELETE FROM {} WHERE document = ?", table.name), key);
    const auto sql =
        fmt::format("INSERT INTO {} (document, position, {}) VALUES (?, ?, {})", table.name,
                    fmt::join(table.columns, ", "), fmt::join(std::vector(table.columns.size(), '?'), ", "));
    for (int position = 0; const auto& entry : entries_in(record, table)) {
        auto statement = database.query(sql, key, position++);
        for (const auto& column : table.columns) {
            bind_json(statement, entry.at(column));
        }
        statement.next();
    }
}

template <class... Texts>
void add_words(std::string& words, const Texts&... texts) {
    ((words += texts ? fold(*texts) + '\n' : ""), ...);
}

void write_search_entry(Database& database, std::int64_t key, const Record& record) {
    std::string person;
    std::string employers;
    std::string titles;
    std::string skills;
    add_words(person, record.person.name, record.person.email,
              Text(std::filesystem::path(record.source.path).filename()));
    for (const auto& id : record.source.external_ids) {
        add_words(person, Text(id));
    }
    for (const auto& role : record.roles) {
        add_words(employers, role.employer, role.employer_via, name_in(role.organisation));
        add_words(titles, role.title, name_in(role.occupation));
    }
    for (const auto& skill : record.skills) {
        add_words(skills, Text(skill.name));
    }
    database.run("INSERT OR REPLACE INTO search (rowid, person, employer, title, skill) VALUES (?, ?, ?, ?, ?)", key,
                 person, employers, titles, skills);
}

void write_link_choices(Database& database, std::int64_t key, const Record& record) {
    database.run("DELETE FROM link_choices WHERE document = ?", key);
    for (int position = 0; const auto& role : record.roles) {
        for (const auto& [field, link] :
             {std::pair("organisation", &role.organisation), {"occupation", &role.occupation}}) {
            const bool is_declined = !*link && std::ranges::count(role.corrected_fields, field) > 0;
            if (is_declined || (*link && (*link)->chosen_by != Chooser::code)) {
                database.run("INSERT INTO link_choices VALUES (?, ?, ?, ?)", key, position, field,
                             is_declined ? Chooser::person : (*link)->chosen_by);
            }
        }
        ++position;
    }
}

}  // namespace

std::optional<std::int64_t> admit_document(Database& database, std::string_view id, std::string_view at) {
    if (database.integer("SELECT 1 FROM erased WHERE id = ?", id) != 0) {
        return std::nullopt;
    }
    database.run("INSERT OR IGNORE INTO documents (id, first_seen) VALUES (?, ?)", id, at);
    return key_of(database, id);
}

std::int64_t key_of(Database& database, std::string_view id) {
    return database.integer("SELECT key FROM documents WHERE id = ?", id);
}

Receipts receipts_of(Database& database, std::int64_t key) {
    Receipts receipts;
    for (auto row = database.query("SELECT external_id, received, first_seen, superseded_by FROM receipts WHERE "
                                   "document = ? ORDER BY position",
                                   key);
         row.next();) {
        receipts.push_back({row.optional_text(0), parse_iso_date(row.text(1)), row.text(2), row.optional_text(3)});
    }
    return receipts;
}

Provenance provenance_at(const Rows& row, int first) {
    return {row.text(first), row.text(first + 1), row.text(first + 2), row.text(first + 3)};
}

StoredRun run_at(const Rows& row) {
    return {.run = {row.text(0), row.text(1), row.text(2), row.is_null(3) ? Cost() : row.integer(3)},
            .at = row.text(4),
            .status = row.named<Status>(5).value(),
            .provenance = provenance_at(row, 6)};
}

void write_head(Database& database, std::int64_t key, const Record& record) {
    // An update of the same length, such as a new reference version, writes only the pages that differ.
    database.run("INSERT INTO record_json VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2", key,
                 json_text(to_json(record)));
    database.run(R"(
        INSERT INTO records (document, path, route, pages, external_id, status, as_of, experience_months, role_count,
                             reference_version, trace_id, reader, confidence, external_ids, received)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14,
                (SELECT min(received) FROM receipts WHERE document = ?1))
        ON CONFLICT DO UPDATE SET path = ?2, route = ?3, pages = ?4, external_id = ?5, status = ?6, as_of = ?7,
            experience_months = ?8, role_count = ?9, reference_version = ?10, trace_id = ?11, reader = ?12,
            confidence = ?13, external_ids = ?14, received = excluded.received)",
                 key, record.source.path, record.source.route, record.source.pages, record.source.external_id,
                 record.status, iso_text(record.experience.as_of), record.experience.months, record.roles.size(),
                 record.reference_version, record.run.trace_id, record.run.reader, record.confidence,
                 list_text(record.source.external_ids));
}

void write_parts(Database& database, std::int64_t key, const Record& record) {
    for (const auto* table : {"people", "roles", "flags"}) {
        database.run(fmt::format("DELETE FROM {} WHERE document = ?", table), key);
    }
    const Person& person = record.person;
    database.run("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?)", key, person.name, person.email, person.phone,
                 person.location, list_text(person.links), name_and_phone(person));
    for (int position = 0; const auto& role : record.roles) {
        const auto& nearest = role.nearest_occupation;
        database.run(
            "INSERT INTO roles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", key,
            position++, role.employer, role.employer_via, role.title, role.seniority, role.employment_type,
            role.location, value_of(role.start), precision_in(role.start), value_of(role.end), precision_in(role.end),
            role.is_current, role.date_order_ambiguous, id_of(role.organisation), name_in(role.organisation),
            id_of(role.occupation), name_in(role.occupation), role.occupation ? role.occupation->code : std::nullopt,
            role.origin, role.confidence, id_of(nearest), name_in(nearest), nearest ? nearest->code : std::nullopt,
            nearest ? std::optional(nearest->score) : std::nullopt);
    }
    for (const json::value whole = to_json(record); const auto& table : entry_tables()) {
        write_entries(database, key, table, whole);
    }
    for (int position = 0; const auto& flag : record.flags) {
        database.run("INSERT INTO flags VALUES (?, ?, ?, ?, ?, ?, ?)", key, position++, name_of(flag.code),
                     flag.severity, flag.role, flag.message, rule_of(flag));
    }
    write_link_choices(database, key, record);
    write_search_entry(database, key, record);
    index_record(database, key, record);
}

}  // namespace rolecall::rows
