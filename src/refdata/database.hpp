// The reference database's file: its schema, and the rows that matching reads.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"

namespace rolecall::refdata {

using RowId = std::int64_t;

/// A name's row id starts with its list's number, so every index gives the team's own names first.
inline constexpr int list_shift = 32;

inline List list_of(RowId name) {
    return static_cast<List>(name >> list_shift);
}

/// One of the names under which an entry is filed.
struct Filed {
    RowId entry = 0;
    List list = List::own;
    NameType type = NameType::name;
    std::string text;
    std::string words;  ///< Joined by spaces. Without the spaces, they are the name's key.
};

/// A running statement.
class Rows {
public:
    explicit Rows(SQLite::Statement& statement) : statement_(statement) {}
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows() { statement_.tryReset(); }

    bool next() { return statement_.executeStep(); }
    std::string text(int column) const;
    std::int64_t number(int column) const;

    /// The rest, where the columns are `row, entry, type, text, words`.
    std::vector<Filed> names();

private:
    SQLite::Statement& statement_;
};

class Database {
public:
    /// Throws Error for a file that is damaged or from a later release.
    explicit Database(const std::filesystem::path& file);

    /// Prepared once: `sql` is a literal.
    template <class... Values>
    Rows query(std::string_view sql, const Values&... values) {
        SQLite::Statement& statement = prepared(sql);
        [[maybe_unused]] int position = 0;
        (bind(statement, ++position, values), ...);
        return Rows(statement);
    }

    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
    }

    bool has_schema();
    void create_schema();
    /// Sorting once is many times faster than keeping the index up through a large import.
    void drop_key_index();
    void create_key_index();

    std::string setting(std::string_view name);
    std::optional<RowId> row_of(ReferenceKind kind, std::string_view id);
    /// Without its other names.
    Entry entry(RowId row);
    /// The team's own first. A negative limit is none.
    std::vector<Filed> names_keyed(ReferenceKind kind, const std::string& key, int limit = -1);
    /// In order of key, from this one on.
    std::vector<Filed> names_from(ReferenceKind kind, const std::string& key, int limit);

    SQLite::Database& connection() { return connection_; }

private:
    SQLite::Statement& prepared(std::string_view sql);
    static void bind(SQLite::Statement& statement, int position, std::string_view text);
    static void bind(SQLite::Statement& statement, int position, std::int64_t number);
    static void bind(SQLite::Statement& statement, int position, ReferenceKind kind);

    SQLite::Database connection_;
    std::unordered_map<std::string_view, SQLite::Statement> statements_;
};

/// While it lives, reads see one state of the data, whatever another process imports.
class Snapshot {
public:
    explicit Snapshot(Database& database) : held_(database.query("SELECT 1 FROM settings")) { held_.next(); }

private:
    Rows held_;
};

}  // namespace rolecall::refdata
