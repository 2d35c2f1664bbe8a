// A connection to one of the workspace's databases, for the files that hold SQL.
//
//     for (auto rows = database.query("SELECT name FROM people WHERE email = ?", email); rows.next();) {
//         names.push_back(rows.text(0));
//     }
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/embedded.hpp"
#include "base/enum_names.hpp"

namespace SQLite {
class Database;
class Statement;
}  // namespace SQLite

namespace rolecall {

/// A statement's rows. Its end releases the statement, and with it the read lock.
class Rows {
public:
    Rows(SQLite::Statement& statement, std::string_view file) : statement_(&statement), file_(file) {}

    /// Binds the next parameter: text, a number, an enum by its name, or an optional one of those.
    template <class Value>
    void bind(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            bind_text(name_of(value));
        } else if constexpr (std::is_integral_v<Value>) {
            bind_integer(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            bind_real(value);
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            bind_text(value);
        } else if (value) {
            bind(*value);
        } else {
            ++bound_;
        }
    }

    bool next();

    bool is_null(int column) const;
    std::int64_t integer(int column) const;
    std::string text(int column) const;
    std::optional<std::string> optional_text(int column) const;
    template <class Enum>
    std::optional<Enum> named(int column) const {
        return enum_named<Enum>(text(column));
    }

private:
    struct Release {
        void operator()(SQLite::Statement* statement) const;
    };

    void bind_text(std::string_view text);
    void bind_integer(std::int64_t number);
    void bind_real(double number);

    std::unique_ptr<SQLite::Statement, Release> statement_;
    std::string_view file_;
    int bound_ = 0;
};

class Database {
public:
    /// The migrations are the schema's history: the nth file turns version n - 1 into version n.
    Database(const std::filesystem::path& file, EmbeddedFiles migrations);
    ~Database();

    /// Statements are prepared once and kept, so one text serves one Rows at a time.
    template <class... Values>
    Rows query(std::string_view sql, const Values&... values) {
        Rows rows(prepared(sql), file_);
        (rows.bind(values), ...);
        return rows;
    }

    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// The first column of the first row; 0 where there is none.
    template <class... Values>
    std::int64_t integer(std::string_view sql, const Values&... values) {
        auto rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }

    /// The first column of every row.
    template <class... Values>
    std::vector<std::string> texts(std::string_view sql, const Values&... values) {
        std::vector<std::string> column;
        for (auto rows = query(sql, values...); rows.next();) {
            column.push_back(rows.text(0));
        }
        return column;
    }

    /// Commits all of `work` or none. Within another, it is part of that one.
    void write(const std::function<void()>& work);

private:
    SQLite::Statement& prepared(std::string_view sql);
    void migrate(EmbeddedFiles migrations);
    void checkpoint() noexcept;

    std::string file_;
    std::unique_ptr<SQLite::Database> connection_;
    std::unique_ptr<SQLite::Database> guard_;  ///< Holds the write lock during a checkpoint.
    std::map<std::string, std::unique_ptr<SQLite::Statement>, std::less<>> statements_;
};

}  // namespace rolecall
