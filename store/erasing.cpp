// Finding what is held of a person, and taking it out of the database.
#include <fmt/core.h>

#include <array>
#include <set>

#include "base/text.hpp"
#include "store/record_rows.hpp"
#include "store/upload_log.hpp"

namespace rolecall {
namespace {

constexpr std::array full_text_tables{"search", "field_terms", "text_terms"};

}  // namespace

std::vector<std::string> Store::with_email(std::string_view email) {
    return database_->texts("SELECT id FROM people JOIN documents ON key = document WHERE email = ?", email);
}

std::vector<std::string> Store::with_text(std::string_view part) {
    return database_->texts(R"(
        SELECT id FROM texts CROSS JOIN documents ON key = document
        WHERE json LIKE '%' || replace(replace(replace(?, '!', '!!'), '%', '!%'), '_', '!_') || '%' ESCAPE '!')",
                            part);
}

std::vector<std::string> Store::with_name_and_phone(std::string_view key) {
    return database_->texts("SELECT id FROM people JOIN documents ON key = document WHERE name_and_phone = ?", key);
}

std::vector<std::string> Store::with_external_id(std::string_view external_id) {
    return database_->texts("SELECT id FROM receipts JOIN documents ON key = document WHERE external_id = ?",
                            external_id);
}

std::vector<std::string> Store::same_candidate(std::string_view id) {
    return database_->texts(R"(
        SELECT DISTINCT id FROM receipts JOIN documents ON key = document
        WHERE external_id IN (SELECT external_id FROM receipts WHERE document = ?1) AND document != ?1 ORDER BY id)",
                            rows::key_of(*database_, id));
}

std::vector<std::string> Store::failures_before(std::string_view id) {
    return database_->texts(
        "SELECT id FROM records JOIN documents ON key = document WHERE superseded_by = ? AND status = 'failed'", id);
}

std::vector<std::string> Store::failures_named(std::string_view name) {
    std::string query;
    for (const auto& word : words_of(name)) {
        query += " \"" + word.folded + '"';
    }
    return database_->texts(R"(
        SELECT id FROM search JOIN records ON document = search.rowid JOIN documents ON key = document
        WHERE search MATCH ? AND status = 'failed')",
                            query.empty() ? R"("")" : query);
}

std::vector<std::string> Store::older_than(int days) {
    return database_->texts(R"(
        SELECT id FROM documents d LEFT JOIN receipts r ON document = key GROUP BY key
        HAVING julianday('now') - max(julianday(coalesce(received, r.first_seen, d.first_seen))) > ?)",
                            days);
}

bool Store::is_erased(std::string_view id) {
    return database_->integer("SELECT 1 FROM erased WHERE id >= ?1 AND id < ?1 || 'g' AND length(?1) >= 8", id) != 0;
}

void Store::readmit(std::string_view id) {
    if (is_erased(id)) {
        database_->run("DELETE FROM erased WHERE id = ?", id);
    }
}

void Store::erase(const std::vector<std::string>& ids) {
    database_->write([&] {
        const auto now = utc_now();
        erase_upload_names(*this, ids);
        std::set<std::string> candidates;
        for (const auto& id : ids) {
            const auto key = rows::key_of(*database_, id);
            const auto own = external_ids_of(rows::receipts_of(*database_, key));
            candidates.insert(own.begin(), own.end());
            database_->run(R"(
                UPDATE audit_records SET trace_id = NULL, verdict = (
                    SELECT s.verdict FROM audit_sample s WHERE s.audit = audit_records.audit AND s.document = ?1)
                WHERE document = ?1)",
                           key);
            for (const auto* table : full_text_tables) {
                database_->run(fmt::format("DELETE FROM {} WHERE rowid = ?", table), key);
            }
            database_->run("DELETE FROM documents WHERE key = ?", key);
            database_->run("INSERT OR REPLACE INTO erased (id, at) VALUES (?, ?)", id, now);
            database_->run("INSERT INTO changes (id, at, kind) VALUES (?, ?, ?)", id, now, ChangeKind::erased);
        }
        rows::settle_candidates(*database_, std::move(candidates));
    });
}

std::vector<std::string> Store::unscrubbed() {
    return database_->texts("SELECT id FROM erased WHERE NOT scrubbed");
}

void Store::scrub(const std::vector<std::string>& ids) {
    // A deleted row's words stay in the search index until it is rebuilt, copies of it in the slack of pages that
    // were once split, and whole pages in the log.
    for (const auto* table : full_text_tables) {
        database_->run(fmt::format("INSERT INTO {0} ({0}) VALUES ('rebuild')", table));
    }
    database_->run("VACUUM");
    if (database_->integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        throw RunStopped(
            "the records are erased, but another program is reading records.db, so its log still holds them. "
            "Close that program, and run the same command again.");
    }
    database_->write([&] {
        for (const auto& id : ids) {
            database_->run("UPDATE erased SET scrubbed = 1 WHERE id = ?", id);
        }
    });
}

}  // namespace rolecall
