// The three ways in which a record changes: a run, a revision by code, and a review.
#include <fmt/core.h>

#include "store/edits.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

/// Whether those who hold a copy of the record have no need of the later one.
bool says_the_same(const Record& earlier, Record later) {
    later.reference_version = earlier.reference_version;
    later.run.trace_id = earlier.run.trace_id;
    later.run.prompt_version = earlier.run.prompt_version;
    later.run.cost = earlier.run.cost;
    return later == earlier;
}

ChangeKind kind_of(const Review& review) {
    if (!review.decision) {
        return ChangeKind::corrected;
    }
    return review.decision == Decision::accept ? ChangeKind::accepted : ChangeKind::rejected;
}

std::string status_json(const Record& record) {
    return fmt::format(R"("{}")", name_of(record.status));
}

void log_review(Database& database, const Review& review, std::string_view action, const Edit& edit) {
    database.run(R"(
        INSERT INTO reviews (document, at, reviewer, action, field, earlier, later, note)
        SELECT key, ?, ?, ?, ?, ?, ?, ? FROM documents WHERE id = ?)",
                 utc_now(), review.reviewer, action, edit.field, edit.earlier, edit.later, review.note, review.id);
}

}  // namespace

void rows::put(Database& database, const std::optional<StoredRecord>& earlier, Record record, ChangeKind kind,
               bool is_news) {
    const auto key = key_of(database, record.id);
    set_external_ids(record.source, external_ids_of(receipts_of(database, key)));
    add_succession_flags(database, key, record);
    const bool is_unchanged = earlier && !is_news && says_the_same(earlier->record, record);
    // The rows of an earlier release lack what is derived as its record is opened.
    const bool lacks_rows =
        is_unchanged &&
        database.integer(R"(SELECT instr(json, '"removed_skills":') FROM record_json WHERE document = ?)", key) == 0;
    write_head(database, key, record);
    if (!is_unchanged || lacks_rows) {
        write_parts(database, key, record);
    }
    if (is_unchanged) {
        return;
    }
    // A failure is superseded by what its file holds now, and not by a candidate's other CVs.
    const bool has_failed = record.status == Status::failed;
    if (has_failed) {
        database.run("UPDATE receipts SET superseded_by = NULL WHERE document = ?", key);
    }
    if (earlier && (!has_failed || earlier->record.status != Status::failed)) {
        derive_successor(database, key);
    }
    log_change(database, key, kind);
    std::set candidates(record.source.external_ids.begin(), record.source.external_ids.end());
    if (earlier) {
        candidates.insert(earlier->record.source.external_ids.begin(), earlier->record.source.external_ids.end());
    }
    settle_candidates(database, std::move(candidates));
}

std::optional<StoredRecord> Store::save(const Extraction& extraction) {
    const Record& record = extraction.record;
    const Recipe& recipe = extraction.recipe;
    std::optional<StoredRecord> standing;
    database_->write([&] {
        const auto now = utc_now();
        const auto key = rows::admit_document(*database_, record.id, now);
        if (!key) {
            return;
        }
        const Run& run = record.run;
        database_->run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *key, run.trace_id, now,
                       record.status, run.reader, run.prompt_version, run.cost, recipe.model, recipe.enrichment,
                       recipe.ocr_language, recipe.program);
        standing = load(record.id);
        if (!standing || (!is_reviewed(*standing) && (!extraction.replaces || extraction.replaces(*standing)))) {
            rows::put(*database_, standing, record, ChangeKind::extracted, false);
            standing = load(record.id);
        }
    });
    return standing;
}

std::optional<StoredRecord> Store::revise(std::string_view id, ChangeKind kind,
                                          const std::function<void(Record&)>& change) {
    std::optional<StoredRecord> stored;
    database_->write([&] {
        stored = load(id);
        if (stored) {
            Record record = stored->record;
            change(record);
            rows::put(*database_, stored, record, kind, false);
            stored = load(id);
        }
    });
    return stored;
}

StoredRecord Store::review(const Review& review, const std::function<void(Record&)>& correct) {
    std::optional<StoredRecord> stored;
    database_->write([&] {
        stored = load(review.id);
        if (!stored || stored->revision != review.revision) {
            throw StaleRevision(fmt::format("record {:.12} has changed since it was shown. Load it again.", review.id));
        }
        Record record = stored->record;
        if (correct) {
            correct(record);
        }
        if (!review.decision && record == stored->record) {
            return;
        }
        if (review.decision == Decision::accept && record.status == Status::failed) {
            throw NothingToAccept(record.source.path + " could not be read, so there is nothing to accept.");
        }
        const auto edits = edits_between(stored->record, record);
        for (const auto& edit : edits) {
            log_review(*database_, review, "edit", edit);
        }
        const auto decision = apply_decision(record, review.decision, stored->decision);
        if (review.decision) {
            log_review(*database_, review, name_of(*review.decision),
                       {"/status", status_json(stored->record), status_json(record)});
        }
        database_->run("UPDATE records SET decision = ?, corrected = ? WHERE document = ?", decision,
                       stored->corrected || !edits.empty(), rows::key_of(*database_, review.id));
        rows::put(*database_, stored, record, kind_of(review), true);
        stored = load(review.id);
    });
    return *stored;
}

std::vector<ReviewEntry> Store::reviews(std::string_view id) {
    return rows::reviews(*database_, id);
}

std::vector<ReviewEntry> rows::reviews(Database& database, std::string_view id) {
    auto rows = database.query(R"(
        SELECT at, reviewer, action, field, earlier, later, note FROM reviews JOIN documents ON key = document
        WHERE id = ? ORDER BY number)",
                               id);
    std::vector<ReviewEntry> entries;
    while (rows.next()) {
        entries.push_back(
            {rows.text(0), rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5), rows.text(6)});
    }
    return entries;
}

}  // namespace rolecall
