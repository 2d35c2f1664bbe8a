#include "base/sql/database.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <dirent.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>

#include "base/error.hpp"
#include "base/files.hpp"

namespace rolecall {
namespace {

/// Long enough to sit out another process's erasure, which rewrites the whole file.
constexpr int busy_timeout_ms = 10 * 60 * 1000;
constexpr int pages_between_checkpoints = 4000;

[[noreturn]] void explain(const SQLite::Exception& error, std::string_view file) {
    const int code = error.getErrorCode();
    if (code == SQLITE_FULL || code == SQLITE_IOERR) {
        throw RunStopped(fmt::format("cannot write to the workspace ({}). Make room on its disk.", error.what()));
    }
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) {
        throw Error(fmt::format("{} is damaged ({}). Restore it from a backup, or choose another --workspace.", file,
                                error.what()));
    }
    if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN) {
        throw Error(fmt::format(
            "cannot write to {} ({}). Allow it and its folder to be written, or choose another --workspace.", file,
            error.what()));
    }
    throw Error(fmt::format("cannot use {}: {}.", file, error.what()));
}

/// Held while a database is set up: SQLite does not wait its turn to switch the journal mode.
auto lock_folder(const std::filesystem::path& folder) {
    std::unique_ptr<DIR, decltype([](DIR* open) { closedir(open); })> handle(opendir(folder.c_str()));
    if (handle) {
        flock(dirfd(handle.get()), LOCK_EX);
    }
    return handle;
}

}  // namespace

void Rows::Release::operator()(SQLite::Statement* statement) const {
    statement->tryReset();
}

void Rows::bind_text(std::string_view text) {
    statement_->bind(++bound_, std::string(text));
}

void Rows::bind_integer(std::int64_t number) {
    statement_->bind(++bound_, number);
}

void Rows::bind_real(double number) {
    statement_->bind(++bound_, number);
}

bool Rows::next() {
    try {
        return statement_->executeStep();
    } catch (const SQLite::Exception& error) {
        explain(error, file_);
    }
}

bool Rows::is_null(int column) const {
    return statement_->isColumnNull(column);
}

std::int64_t Rows::integer(int column) const {
    return statement_->getColumn(column).getInt64();
}

std::string Rows::text(int column) const {
    return statement_->getColumn(column).getString();
}

std::optional<std::string> Rows::optional_text(int column) const {
    return is_null(column) ? std::nullopt : std::optional(text(column));
}

Database::Database(const std::filesystem::path& file, EmbeddedFiles migrations) : file_(file) {
    const auto lock = lock_folder(file.parent_path());
    if (!std::filesystem::exists(file)) {
        append_to_file(file, "");  // SQLite would make it readable by all.
    }
    try {
        connection_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE, busy_timeout_ms);
        connection_->exec(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
            "PRAGMA secure_delete = ON; PRAGMA cache_size = -16000");
        // In place of the automatic checkpoint.
        const auto after_commit = [](void* self, sqlite3* /*connection*/, const char* /*schema*/, int pages) {
            if (pages >= pages_between_checkpoints) {
                static_cast<Database*>(self)->checkpoint();
            }
            return SQLITE_OK;
        };
        sqlite3_wal_hook(connection_->getHandle(), after_commit, this);
        migrate(migrations);
    } catch (const SQLite::Exception& error) {
        explain(error, file_);
    }
}

Database::~Database() = default;

/// Before 3.51.3, SQLite can lose a commit that resets the log while another connection starts a checkpoint
/// (sqlite.org/wal.html#walresetbug). A connection cannot checkpoint within a transaction, so a second one keeps every
/// writer out meanwhile. The other checkpoints lock for themselves: TRUNCATE, and that of the last connection to close.
void Database::checkpoint() noexcept {
    try {
        if (!guard_) {
            guard_ = std::make_unique<SQLite::Database>(file_, SQLite::OPEN_READWRITE, busy_timeout_ms);
        }
        guard_->exec("BEGIN IMMEDIATE");
        sqlite3_wal_checkpoint(connection_->getHandle(), "main");
        guard_->exec("ROLLBACK");
    } catch (const std::exception&) {
        guard_.reset();  // The commit stands in the log, and the next one tries again.
    }
}

void Database::migrate(EmbeddedFiles migrations) {
    const auto version = static_cast<std::size_t>(integer("PRAGMA user_version"));
    if (version > migrations.size()) {
        throw Error(fmt::format("{} was written by a newer rolecall (format {}; this one reads up to {}). Upgrade it.",
                                file_, version, migrations.size()));
    }
    if (version < migrations.size()) {
        write([&] {
            for (const auto& migration : migrations.subspan(version)) {
                connection_->exec(std::string(migration.bytes));
            }
            connection_->exec(fmt::format("PRAGMA user_version = {}", migrations.size()));
        });
    }
}

SQLite::Statement& Database::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        try {
            found = statements_.emplace(sql, std::make_unique<SQLite::Statement>(*connection_, std::string(sql))).first;
        } catch (const SQLite::Exception& error) {
            explain(error, file_);
        }
    }
    found->second->clearBindings();
    return *found->second;
}

void Database::write(const std::function<void()>& work) {
    if (sqlite3_get_autocommit(connection_->getHandle()) == 0) {
        work();
        return;
    }
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        connection_->tryExec("ROLLBACK");  // After a full disk, SQLite has rolled back already.
        throw;
    }
}

}  // namespace rolecall
