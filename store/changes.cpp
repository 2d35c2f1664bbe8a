// The change log, and the changes that one record brings to others.
#include "store/record_rows.hpp"

namespace rolecall {
namespace rows {

void log_change(Database& database, std::int64_t key, ChangeKind kind) {
    database.run(R"(
        UPDATE records SET revision = revision + 1, changed_at = ?, standing = CASE
            WHEN decision = 'reject' THEN 'rejected' WHEN superseded_by IS NOT NULL THEN 'superseded' ELSE status END
        WHERE document = ?)",
                 utc_now(), key);
    database.run(R"(
        INSERT INTO changes (id, at, kind, standing)
        SELECT id, changed_at, ?, standing FROM records JOIN documents ON key = document WHERE key = ?)",
                 kind, key);
}

void settle_failure(Database& database, std::string_view id, const Text& successor) {
    const auto key = key_of(database, id);
    const Text due = database.integer("SELECT 1 FROM paths WHERE document = ?", key) != 0 ? std::nullopt : successor;
    if (database.integer("SELECT 1 FROM records WHERE document = ? AND status = 'failed' AND superseded_by IS NOT ?",
                         key, due) != 0) {
        database.run("UPDATE records SET superseded_by = ? WHERE document = ?", due, key);
        log_change(database, key, due ? ChangeKind::superseded : ChangeKind::reinstated);
    }
}

}  // namespace rows

std::int64_t Store::last_change() {
    return database_->integer("SELECT max(number) FROM changes");
}

std::int64_t Store::last_change_before(std::string_view time) {
    // A clock may be set back, so this goes by the first change that is late enough.
    return database_->integer(
        "SELECT coalesce((SELECT min(number) - 1 FROM changes WHERE at >= ?), (SELECT max(number) FROM changes))",
        time);
}

void Store::for_each_change(std::int64_t after, const std::function<void(Change)>& visit) {
    const auto ids =
        database_->texts("SELECT id FROM changes WHERE number > ? GROUP BY id ORDER BY max(number)", after);
    for (const auto& id : ids) {
        Change change{.id = id};
        // The open query holds one snapshot for both the change and the record.
        if (auto row = database_->query(R"(
                SELECT number, at, kind, EXISTS (SELECT 1 FROM changes WHERE id = ?1 AND standing = 'accepted')
                FROM changes WHERE id = ?1 ORDER BY number DESC LIMIT 1)",
                                        id);
            row.next()) {
            change = {row.integer(0), row.text(1), row.named<ChangeKind>(2).value(), id, load(id), row.integer(3) != 0};
        }
        visit(std::move(change));
    }
}

}  // namespace rolecall
