// The two FTS5 tables behind search and match: `field_terms` of the records, and `text_terms` of the CVs' text.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/database.hpp"
#include "store/work_text.hpp"

namespace rolecall {

/// Replaces what is indexed of a record, within the caller's transaction.
void index_record(Database& database, std::int64_t key, const Record& record);

/// For a document whose text has changed, or was never indexed. Does nothing without a record.
void index_afresh(Database& database, std::int64_t key);

/// The migration lists the records of an earlier format, as SQL cannot cut a text into terms.
void index_migrated_records(Database& database);

std::vector<WorkLine> indexed_work_lines(Database& database, std::int64_t key);

}  // namespace rolecall
