// Storing a record, after a run or a revision by code.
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
    const Provenance& provenance = extraction.provenance;
    std::optional<StoredRecord> standing;
    database_->write([&] {
        const auto now = utc_now();
        const auto key = rows::admit_document(*database_, record.id, now);
        if (!key) {
            return;
        }
        const Run& run = record.run;
        database_->run("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *key, run.trace_id, now,
                       record.status, run.reader, run.prompt_version, run.cost, provenance.model, provenance.enrichment,
                       provenance.ocr_language, provenance.program);
        standing = load(record.id);
        if (!standing || (!is_reviewed(*standing) && (!extraction.replaces || extraction.replaces(*standing)))) {
            database_->run("DELETE FROM review_steps WHERE document = ?", *key);
            rows::put(*database_, standing, record, ChangeKind::extracted, false);
            standing = load(record.id);
        }
    });
    return standing;
}

void Store::revise(std::string_view id, ChangeKind kind, const std::function<void(Record&)>& change) {
    database_->write([&] {
        if (const auto stored = load(id)) {
            Record record = stored->record;
            change(record);
            rows::put(*database_, stored, std::move(record), kind, false);
        }
    });
}

}  // namespace rolecall
