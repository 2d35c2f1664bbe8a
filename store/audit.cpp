#include "store/audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/hash.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

constexpr std::string_view found_wrong_note = "An audit found it wrong.";

/// 0 where there is none.
std::int64_t latest_audit_number(Database& database) {
    return database.integer("SELECT max(number) FROM audits");
}

std::int64_t random_seed() {
    std::random_device source;
    return std::uniform_int_distribution(1, 999'999)(source);
}

/// By a hash of seed and id, so that the same records give the same sample in any workspace.
std::vector<std::int64_t> shuffled_accepted_keys(Database& database, std::int64_t seed) {
    std::map<std::string, std::int64_t> by_hash;
    for (auto row =
             database.query("SELECT id, key FROM records JOIN documents ON key = document WHERE standing = 'accepted'");
         row.next();) {
        by_hash.emplace(sha256_hex(fmt::format("{}:{}", seed, row.text(0))), row.integer(1));
    }
    std::vector<std::int64_t> keys;
    keys.reserve(by_hash.size());
    for (const auto& [hash, key] : by_hash) {
        keys.push_back(key);
    }
    return keys;
}

void begin_audit(Database& database, std::int64_t seed) {
    const auto keys = shuffled_accepted_keys(database, seed);
    if (keys.empty()) {
        throw AuditRefused("no record is accepted, so there is nothing to draw from. Extract some CVs first.");
    }
    database.run("DELETE FROM audit_records WHERE verdict IS NULL");
    database.run("INSERT INTO audits VALUES (NULL, ?, ?, 0)", seed, utc_now());
    const auto number = latest_audit_number(database);
    for (std::int64_t position = 0; const auto key : keys) {
        database.run(R"(
            INSERT INTO audit_records (audit, position, document, trace_id, reader, route, accepted_by)
            SELECT ?, ?, document, trace_id, reader, coalesce(route, 'unknown'), iif(decision IS NULL, 'rules', 'person')
            FROM records WHERE document = ?)",
                     number, position++, key);
    }
}

/// From a row that starts with the reader, the route and who accepted it.
void add_to_groups(Audit& audit, const Rows& row, const AuditGroup& more) {
    for (AuditGroup* group : {&audit.total, &audit.by_reader[row.text(0)], &audit.by_format[row.text(1)],
                              &audit.by_acceptance[row.text(2)]}) {
        group->records += more.records;
        group->checks.checked += more.checks.checked;
        group->checks.wrong += more.checks.wrong;
    }
}

void add_sample(Database& database, std::int64_t number, Audit& audit) {
    for (auto row = database.query(R"(
             SELECT s.reader, s.route, accepted_by, verdict, is_same_reading, id, path FROM audit_sample s
             LEFT JOIN documents ON key = s.document LEFT JOIN records r ON r.document = key
             WHERE audit = ? ORDER BY position)",
                                   number);
         row.next();) {
        const auto verdict = row.named<AuditVerdict>(3);
        const bool is_wrong = verdict == AuditVerdict::wrong;
        add_to_groups(audit, row, {.checks = {verdict ? 1 : 0, is_wrong ? 1 : 0}});
        if (!verdict && row.integer(4) != 0) {
            audit.waiting.push_back({row.text(5), row.text(6)});
        } else if (is_wrong && !row.is_null(5)) {
            audit.wrong.push_back({row.text(5), row.text(6)});
        }
    }
}

/// A record that is known to be wrong must not stay in exports, nor out of them after a slip of the finger.
void follow_verdict(Store& store, const AuditCheck& check) {
    const StoredRecord stored = store.load(check.id).value();
    Review review{.id = check.id, .revision = stored.revision, .reviewer = check.reviewer};
    if (check.verdict == AuditVerdict::wrong && stored.standing == Standing::accepted) {
        review.note = found_wrong_note;
        store.reopen(review);
    } else if (check.verdict == AuditVerdict::right && store.step_to_undo(check.id) == "reopen") {
        auto entries = store.reviews(check.id);
        std::erase_if(entries, [](const ReviewEntry& entry) { return entry.action != "reopen" || entry.undone; });
        if (entries.back().note == found_wrong_note) {
            store.undo(review);
        }
    }
}

}  // namespace

void draw_sample(Store& store, const Draw& draw) {
    Database& database = store.database();
    database.write([&] {
        const auto earlier = latest_audit_number(database);
        if (draw.is_new || earlier == 0) {
            begin_audit(database, draw.seed ? *draw.seed : random_seed());
        } else if (const auto seed = database.integer("SELECT seed FROM audits WHERE number = ?", earlier);
                   draw.seed && draw.seed != seed) {
            throw AuditRefused(fmt::format("this audit has the seed {}. Begin a new one to use another.", seed));
        }
        database.run(R"(
            UPDATE audits SET drawn = max(drawn, min(?1, (SELECT count(*) FROM audit_records WHERE audit = ?2)))
            WHERE number = ?2)",
                     draw.size, latest_audit_number(database));
    });
}

void note_check(Store& store, const AuditCheck& check) {
    Database& database = store.database();
    database.write([&] {
        const auto number = latest_audit_number(database);
        const auto key = rows::key_of(database, check.id);
        const auto verdict_in_sample = [&] {
            return database.texts(
                "SELECT verdict FROM audit_sample WHERE audit = ? AND document = ? AND is_same_reading", number, key);
        };
        if (verdict_in_sample().empty()) {
            throw AuditRefused(fmt::format(
                "record {:.12} is not in the audit's sample, or was read again since. Only random picks may count.",
                check.id));
        }
        const auto put_verdict = [&](std::optional<AuditVerdict> verdict) {
            database.run(
                "UPDATE audit_records SET verdict = ?, reviewer = ?, checked_at = ? WHERE audit = ? AND document = ?",
                verdict, check.reviewer, utc_now(), number, key);
        };
        // With no verdict of its own, it is wrong only by a correction or a rejection.
        put_verdict(std::nullopt);
        const bool is_dealt_with = verdict_in_sample().front() == name_of(AuditVerdict::wrong);
        if (is_dealt_with && check.verdict == AuditVerdict::right) {
            throw AuditRefused(fmt::format(
                "record {:.12} was corrected or rejected after it was drawn, so it counts as wrong.", check.id));
        }
        put_verdict(check.verdict);
        if (!is_dealt_with) {
            follow_verdict(store, check);
        }
    });
}

std::optional<Audit> latest_audit(Store& store) {
    Database& database = store.database();
    // The open query holds one snapshot.
    auto latest = database.query("SELECT number, seed, started_at, drawn FROM audits ORDER BY number DESC LIMIT 1");
    if (!latest.next()) {
        return std::nullopt;
    }
    const auto number = latest.integer(0);
    Audit audit{.seed = latest.integer(1), .started_at = latest.text(2), .drawn = latest.integer(3)};
    audit.uncovered = database.integer(R"(
        SELECT count(*) FROM records r WHERE standing = 'accepted' AND NOT EXISTS (
            SELECT 1 FROM audit_records a INDEXED BY audit_records_by_document
            WHERE a.document = r.document AND audit = ? AND a.trace_id = r.trace_id))",
                                       number);
    for (auto row = database.query(
             "SELECT reader, route, accepted_by, count(*) FROM audit_records WHERE audit = ? GROUP BY 1, 2, 3", number);
         row.next();) {
        add_to_groups(audit, row, {.records = row.integer(3)});
    }
    add_sample(database, number, audit);
    return audit;
}

std::set<std::string> found_right(Store& store) {
    const auto ids = store.database().texts(R"(
        SELECT id FROM audit_sample JOIN documents ON key = document WHERE is_same_reading
        GROUP BY id HAVING max(verdict) = 'right')");
    return {ids.begin(), ids.end()};
}

}  // namespace rolecall
