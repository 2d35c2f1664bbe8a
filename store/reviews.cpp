// What people do to a record: each review is logged, and kept as a step that can be undone.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "record/record_json.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

Edit status_edit(const Record& earlier, const Record& later) {
    return {"/status", json_text(json::value(name_of(earlier.status))), json_text(json::value(name_of(later.status)))};
}

void log_review(Database& database, const Review& review, std::string_view action, const Edit& edit) {
    database.run(R"(
        INSERT INTO reviews (document, at, reviewer, action, field, earlier, later, note, role)
        SELECT key, ?, ?, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ?)",
                 utc_now(), review.reviewer, action, edit.field, edit.earlier, edit.later, review.note, edit.role,
                 review.id);
}

/// Call it before the step is logged. `role_ids` are those after it.
void push_step(Database& database, const StoredRecord& before, std::string_view action,
               const std::vector<std::string>& role_ids) {
    database.run(R"(
        INSERT INTO review_steps (document, action, reviews_before, json, decision, corrected, role_ids)
        VALUES (?, ?, (SELECT coalesce(max(number), 0) FROM reviews), ?, ?, ?, ?))",
                 rows::key_of(database, before.record.id), action, json_text(to_json(before.record)), before.decision,
                 before.corrected, fmt::to_string(fmt::join(role_ids, " ")));
}

void put_reviewed(Database& database, const StoredRecord& before, const Record& record,
                  std::optional<Decision> decision, bool corrected, ChangeKind kind) {
    database.run("UPDATE records SET decision = ?, corrected = ? WHERE document = ?", decision, corrected,
                 rows::key_of(database, record.id));
    rows::put(database, before, record, kind, true);
}

ChangeKind kind_of(const Review& review) {
    if (!review.decision) {
        return ChangeKind::corrected;
    }
    return review.decision == Decision::accept ? ChangeKind::accepted : ChangeKind::rejected;
}

/// A revision is never used twice, so neither is a new role's id.
std::vector<std::string> followed_ids(const std::vector<std::string>& ids, const RoleOrigins& origins,
                                      std::int64_t revision) {
    std::vector<std::string> later;
    later.reserve(origins.size());
    for (const auto& origin : origins) {
        later.push_back(origin ? ids.at(*origin) : fmt::format("{}-{}", revision, later.size()));
    }
    return later;
}

}  // namespace

StoredRecord Store::as_seen(const Review& review) {
    auto stored = load(review.id);
    if (!stored || stored->revision != review.revision) {
        throw StaleRevision(fmt::format("record {:.12} has changed since it was shown. Load it again.", review.id));
    }
    return std::move(*stored);
}

StoredRecord Store::review(const Review& review, const std::function<void(Record&)>& correct,
                           const std::optional<RoleOrigins>& origins) {
    StoredRecord stored;
    database_->write([&] {
        stored = as_seen(review);
        Record record = stored.record;
        if (correct) {
            correct(record);
        }
        if (!review.decision && record == stored.record) {
            return;
        }
        if (review.decision == Decision::accept && record.status == Status::failed) {
            throw NothingToAccept(record.source.path + " could not be read, so there is nothing to accept.");
        }
        const RoleOrigins moves = origins ? *origins : origins_in_place(stored.record, record);
        push_step(*database_, stored, review.decision ? name_of(*review.decision) : "edit",
                  followed_ids(role_ids(stored.record), moves, stored.revision));
        const auto edits = edits_between(stored.record, record, moves);
        for (const auto& edit : edits) {
            log_review(*database_, review, "edit", edit);
        }
        const auto decision = apply_decision(record, review.decision, stored.decision);
        if (review.decision) {
            log_review(*database_, review, name_of(*review.decision), status_edit(stored.record, record));
        }
        put_reviewed(*database_, stored, record, decision, stored.corrected || !review.decision || !edits.empty(),
                     kind_of(review));
        stored = load(review.id).value();
    });
    return stored;
}

void Store::reopen(const Review& review) {
    database_->write([&] {
        const StoredRecord stored = as_seen(review);
        if (stored.standing != Standing::accepted && stored.standing != Standing::rejected) {
            throw NothingToUndo(fmt::format(
                "{} is {}, and only an accepted or a rejected record can be reopened.", stored.record.source.path,
                stored.standing == Standing::needs_review ? "in review already" : name_of(stored.standing)));
        }
        Record record = stored.record;
        if (stored.decision) {
            restore_flags(record, earlier_versions(review.id));
        }
        withdraw_decision(record, review.note);
        push_step(*database_, stored, "reopen", role_ids(record));
        log_review(*database_, review, "reopen", status_edit(stored.record, record));
        put_reviewed(*database_, stored, record, std::nullopt, stored.corrected, ChangeKind::updated);
    });
}

void Store::undo(const Review& review) {
    database_->write([&] {
        const StoredRecord stored = as_seen(review);
        const auto key = rows::key_of(*database_, review.id);
        const auto step = database_->integer("SELECT max(number) FROM review_steps WHERE document = ?", key);
        if (step == 0) {
            throw NothingToUndo(stored.record.source.path + " has no correction or decision to undo.");
        }
        StoredRecord before;
        if (auto row = database_->query("SELECT json, decision, corrected FROM review_steps WHERE number = ?", step);
            row.next()) {
            before = {.record = record_from_json(parse_json(row.text(0)).value()),
                      .decision = row.named<Decision>(1),
                      .corrected = row.integer(2) != 0};
        }
        // What a run has changed since is no part of the step.
        before.record.source = stored.record.source;
        if (const PartialDate as_of = stored.record.experience.as_of;
            std::exchange(before.record.experience.as_of, as_of) != as_of) {
            settle(before.record);
        }
        database_->run(R"(
            UPDATE reviews SET undone = 1 WHERE document = ? AND action != 'undo'
            AND number > (SELECT reviews_before FROM review_steps WHERE number = ?))",
                       key, step);

        log_review(*database_, review, "undo", status_edit(stored.record, before.record));
        database_->run("DELETE FROM review_steps WHERE number = ?", step);
        put_reviewed(*database_, stored, before.record, before.decision, before.corrected, ChangeKind::updated);
    });
}

Text Store::step_to_undo(std::string_view id) {
    const auto actions = database_->texts(
        "SELECT action FROM review_steps JOIN documents ON key = document WHERE id = ? ORDER BY number DESC LIMIT 1",
        id);
    return actions.empty() ? Text() : actions.front();
}

std::vector<Record> Store::earlier_versions(std::string_view id) {
    std::vector<Record> versions;
    for (const auto& text : database_->texts(
             "SELECT json FROM review_steps JOIN documents ON key = document WHERE id = ? ORDER BY number", id)) {
        versions.push_back(record_from_json(parse_json(text).value()));
    }
    return versions;
}

std::vector<std::string> Store::role_ids(const Record& record) {
    const auto latest = database_->texts(
        "SELECT role_ids FROM review_steps JOIN documents ON key = document WHERE id = ? ORDER BY number DESC LIMIT 1",
        record.id);
    const auto kept = latest.empty() ? std::vector<std::string_view>() : split(latest.front(), ' ');
    std::vector<std::string> ids;
    ids.reserve(record.roles.size());
    for (std::size_t place = 0; place < record.roles.size(); ++place) {
        ids.push_back(place < kept.size() ? std::string(kept[place])
                                          : fmt::format("{}-{}", record.run.trace_id, place));
    }
    return ids;
}

std::vector<ReviewEntry> Store::reviews(std::string_view id) {
    return rows::reviews(*database_, id);
}

std::vector<ReviewEntry> rows::reviews(Database& database, std::string_view id) {
    auto rows = database.query(R"(
        SELECT at, reviewer, action, field, earlier, later, note, role, undone
        FROM reviews JOIN documents ON key = document WHERE id = ? ORDER BY number)",
                               id);
    std::vector<ReviewEntry> entries;
    while (rows.next()) {
        entries.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5),
                           rows.text(6), rows.text(7), rows.integer(8) != 0});
    }
    return entries;
}

}  // namespace rolecall
