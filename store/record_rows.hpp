// The steps that the store's reads and writes share. Each runs inside its caller's transaction.
#pragma once

#include "store/database.hpp"
#include "store/store.hpp"

namespace rolecall::rows {

/// The document's key, made if need be; empty for one that was erased.
std::optional<std::int64_t> admit_document(Database& database, std::string_view id, std::string_view at);

/// 0 where there is no such document.
std::int64_t key_of(Database& database, std::string_view id);

/// From the four columns that start at `first`.
Recipe recipe_at(const Rows& row, int first);

/// From a row that starts with `run_columns`.
StoredRun run_at(const Rows& row);
inline constexpr std::string_view run_columns =
    "trace_id, reader, prompt_version, cost_nanodollars, at, status, model, enrichment, ocr_language, program";

/// Writes the record's JSON and its row of `records`.
void write_head(Database& database, std::int64_t key, const Record& record);

/// Replaces the record's person, roles, education, skills, flags and search entry.
void write_parts(Database& database, std::int64_t key, const Record& record);

/// Raises the revision, works out the standing and logs the change.
void log_change(Database& database, std::int64_t key, ChangeKind kind);

/// Lets the newest accepted CV of a candidate supersede those before it.
void settle_candidate(Database& database, const Text& external_id);

/// Sets a failed record aside once no file holds its bytes (a copy was finished, a file mended), or brings it back.
void settle_failure(Database& database, std::string_view id, const Text& successor);

}  // namespace rolecall::rows
