#include "refdata/catalogue.hpp"

namespace rolecall {

EmbeddedFiles reference_migrations();

namespace refdata {

std::vector<Filed> filed_names(Rows rows) {
    std::vector<Filed> found;
    while (rows.next()) {
        found.push_back({rows.integer(1), list_of(rows.integer(0)), static_cast<NameType>(rows.integer(2)),
                         rows.text(3), rows.text(4)});
    }
    return found;
}

Catalogue::Catalogue(const std::filesystem::path& file) : Database(file, reference_migrations()) {
    // What little is personal here goes with a VACUUM, and an import's log is as large as the data.
    run("PRAGMA secure_delete = OFF");
    run("PRAGMA mmap_size = 2000000000");
    run("PRAGMA journal_size_limit = 4000000");
}

Rows Catalogue::snapshot() {
    auto rows = query("SELECT 1 FROM settings");
    rows.next();
    return rows;
}

std::string Catalogue::setting(std::string_view name) {
    auto rows = query("SELECT value FROM settings WHERE name = ?", name);
    return rows.next() ? rows.text(0) : std::string();
}

std::int64_t Catalogue::size_of(ReferenceKind kind, List list) {
    return integer("SELECT entries FROM lists WHERE kind = ? AND list = ?", number(kind), number(list));
}

std::optional<RowId> Catalogue::row_of(ReferenceKind kind, std::string_view id) {
    auto rows = query("SELECT row FROM entries WHERE kind = ? AND id = ?", number(kind), id);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

Entry Catalogue::entry(RowId row) {
    auto rows = query("SELECT id, list, name, country, domain, parent, status, code FROM entries WHERE row = ?", row);
    rows.next();
    return {.id = rows.text(0),
            .list = static_cast<List>(rows.integer(1)),
            .name = rows.text(2),
            .country = rows.text(3),
            .domain = rows.text(4),
            .parent = rows.text(5),
            .status = rows.text(6),
            .code = rows.text(7)};
}

std::vector<Name> Catalogue::names_of(RowId row) {
    std::vector<Name> names;
    for (auto rows = query("SELECT type, text FROM names WHERE entry = ? AND type NOT IN (?, ?)", row,
                           number(NameType::domain), number(NameType::curated));
         rows.next();) {
        names.push_back({static_cast<NameType>(rows.integer(0)), rows.text(1)});
    }
    return names;
}

std::vector<Filed> Catalogue::names_keyed(ReferenceKind kind, const std::string& key, int limit) {
    return filed_names(
        query("SELECT row, entry, type, text, words FROM names WHERE kind = ? AND replace(words, ' ', '') = ? LIMIT ?",
              number(kind), key, limit));
}

std::vector<Filed> Catalogue::names_starting(ReferenceKind kind, const std::string& start, int limit) {
    return filed_names(query(
        "SELECT row, entry, type, text, words FROM names WHERE kind = ? AND replace(words, ' ', '') BETWEEN ? AND ? "
        "ORDER BY replace(words, ' ', '') LIMIT ?",
        number(kind), start, start + "\U0010FFFF", limit));
}

void Catalogue::drop_key_index() {
    run("DROP INDEX IF EXISTS names_by_key");
}

void Catalogue::create_key_index() {
    run("CREATE INDEX IF NOT EXISTS names_by_key ON names (kind, replace(words, ' ', ''))");
}

}  // namespace refdata
}  // namespace rolecall
