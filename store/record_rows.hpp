// The steps that the store's reads and writes share. Each runs inside its caller's transaction.
#pragma once

#include <set>

#include "store/database.hpp"
#include "store/store.hpp"

namespace rolecall::rows {

/// The document's key, made if need be; empty for one that was erased.
std::optional<std::int64_t> admit_document(Database& database, std::string_view id, std::string_view at);

/// 0 where there is no such document.
std::int64_t key_of(Database& database, std::string_view id);

std::optional<StoredRecord> load(Database& database, std::string_view id);
std::vector<ReviewEntry> reviews(Database& database, std::string_view id);
Receipts receipts_of(Database& database, std::int64_t key);

/// From the four columns that start at `first`.
Provenance provenance_at(const Rows& row, int first);

/// From a row that starts with `run_columns`.
StoredRun run_at(const Rows& row);
inline constexpr std::string_view run_columns =
    "trace_id, reader, prompt_version, cost_nanodollars, at, status, model, enrichment, ocr_language, program";

/// Writes the record's JSON and its row of `records`.
void write_head(Database& database, std::int64_t key, const Record& record);

/// Replaces the record's person, roles, entries, flags and search entry.
void write_parts(Database& database, std::int64_t key, const Record& record);

/// Raises the revision, works out the standing and logs the change.
void log_change(Database& database, std::int64_t key, ChangeKind kind);

/// Stores a record with the ids of its receipts, and settles their candidates. Unless `is_news`, a record that says
/// what the earlier one did logs no change.
void put(Database& database, const std::optional<StoredRecord>& earlier, Record record, ChangeKind kind, bool is_news);

/// Adds the flags that the CVs which it would displace call for, unless a person has decided. True if there are any.
bool add_succession_flags(Database& database, std::int64_t key, Record& record);

/// A record is superseded once it is so for every one of its ids. True if it is.
bool derive_successor(Database& database, std::int64_t key);

/// Lets the newest accepted CV of each candidate supersede those before it.
void settle_candidates(Database& database, std::set<std::string> external_ids);

/// Sets a failed record aside once no file holds its bytes (a copy was finished, a file mended), or brings it back.
void settle_failure(Database& database, std::string_view id, const Text& successor);

}  // namespace rolecall::rows
