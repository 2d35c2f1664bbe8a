#include "refdata/database.hpp"

#include <SQLiteCpp/Column.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include "base/error.hpp"

namespace rolecall::refdata {
namespace {

constexpr int schema_version = 1;
constexpr int patience_ms = 60'000;

constexpr const char* schema = R"(
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE lists (kind INT, list INT, entries INT, names INT, digest INT, PRIMARY KEY (kind, list)) WITHOUT ROWID;
CREATE TABLE entries (row INTEGER PRIMARY KEY, kind INT, id TEXT, list INT, name TEXT,
                      country TEXT, domain TEXT, parent TEXT, status TEXT, code TEXT, UNIQUE (kind, id));
CREATE TABLE curated (kind INT, id TEXT, alias TEXT, PRIMARY KEY (kind, id, alias)) WITHOUT ROWID;
CREATE TABLE names (row INTEGER PRIMARY KEY, entry INT, kind INT, type INT, text TEXT, words TEXT);
CREATE INDEX names_by_entry ON names (entry);

-- For near matches among organisations: see word_index.hpp.
CREATE VIRTUAL TABLE name_words USING fts5(words, content='', detail=none, columnsize=0,
                                           tokenize="ascii tokenchars '_'");
CREATE TABLE vocabulary (word TEXT PRIMARY KEY, names INT) WITHOUT ROWID;
CREATE TABLE shortened (variant TEXT, word TEXT, PRIMARY KEY (variant, word)) WITHOUT ROWID;
)";

/// SQLite does not wait its turn for this pragma, so one of two first runs may have to ask again.
void use_write_ahead_log(SQLite::Database& connection) {
    constexpr int pause_ms = 5;
    for (int waited = 0; waited < patience_ms; waited += pause_ms) {
        if (connection.tryExec("PRAGMA journal_mode = WAL") != SQLITE_BUSY) {
            return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(pause_ms));
    }
}

}  // namespace

std::string Rows::text(int column) const {
    return statement_.getColumn(column).getString();
}

std::int64_t Rows::number(int column) const {
    return statement_.getColumn(column).getInt64();
}

std::vector<Filed> Rows::names() {
    std::vector<Filed> found;
    while (next()) {
        found.push_back({number(1), list_of(number(0)), static_cast<NameType>(number(2)), text(3), text(4)});
    }
    return found;
}

Database::Database(const std::filesystem::path& file) try
    : connection_(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX, patience_ms) {
    const int version = connection_.execAndGet("PRAGMA user_version").getInt();
    if (version > schema_version) {
        throw Error(fmt::format("{} was written by a newer rolecall (format {}; this one reads {}). Upgrade rolecall.",
                                file.string(), version, schema_version));
    }
    if (version == 0) {
        use_write_ahead_log(connection_);
    }
    connection_.exec("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 4000000; PRAGMA cache_size = -32000");
} catch (const SQLite::Exception& error) {
    throw Error(
        fmt::format("cannot open the reference data {}: {}. Restore the file, or move it away and import again.",
                    file.string(), error.what()));
}

bool Database::has_schema() {
    return connection_.execAndGet("PRAGMA user_version").getInt() != 0;
}

void Database::create_schema() {
    connection_.exec(schema);
    connection_.exec(fmt::format("PRAGMA user_version = {}", schema_version));
}

void Database::drop_key_index() {
    connection_.exec("DROP INDEX IF EXISTS names_by_key");
}

void Database::create_key_index() {
    connection_.exec("CREATE INDEX IF NOT EXISTS names_by_key ON names (kind, replace(words, ' ', ''))");
}

std::string Database::setting(std::string_view name) {
    auto rows = query("SELECT value FROM settings WHERE name = ?", name);
    return rows.next() ? rows.text(0) : std::string();
}

std::optional<RowId> Database::row_of(ReferenceKind kind, std::string_view id) {
    auto rows = query("SELECT row FROM entries WHERE kind = ? AND id = ?", kind, id);
    return rows.next() ? std::optional(rows.number(0)) : std::nullopt;
}

Entry Database::entry(RowId row) {
    auto rows = query("SELECT id, list, name, country, domain, parent, status, code FROM entries WHERE row = ?", row);
    rows.next();
    return {.id = rows.text(0),
            .list = static_cast<List>(rows.number(1)),
            .name = rows.text(2),
            .country = rows.text(3),
            .domain = rows.text(4),
            .parent = rows.text(5),
            .status = rows.text(6),
            .code = rows.text(7)};
}

std::vector<Filed> Database::names_keyed(ReferenceKind kind, const std::string& key, int limit) {
    return query(
               "SELECT row, entry, type, text, words FROM names WHERE kind = ? AND replace(words, ' ', '') = ? LIMIT ?",
               kind, key, limit)
        .names();
}

std::vector<Filed> Database::names_from(ReferenceKind kind, const std::string& key, int limit) {
    return query(
               "SELECT row, entry, type, text, words FROM names WHERE kind = ? AND replace(words, ' ', '') >= ? "
               "ORDER BY replace(words, ' ', '') LIMIT ?",
               kind, key, limit)
        .names();
}

SQLite::Statement& Database::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        found = statements_.try_emplace(sql, connection_, std::string(sql)).first;
    }
    return found->second;
}

void Database::bind(SQLite::Statement& statement, int position, std::string_view text) {
    statement.bind(position, std::string(text));
}

void Database::bind(SQLite::Statement& statement, int position, std::int64_t number) {
    statement.bind(position, number);
}

void Database::bind(SQLite::Statement& statement, int position, ReferenceKind kind) {
    statement.bind(position, static_cast<int>(kind));
}

}  // namespace rolecall::refdata
