// Applies today's reference data to a record, without the CV or a model.
#pragma once

#include "record/record.hpp"
#include "refdata/reference.hpp"

namespace rolecall {

/// Brings the links, seniority, skill ids, notes and `reference_version` up to date, as a fresh offline extraction
/// would give them. A person's or a model's choice stays while its id exists. True if the record changed at all,
/// and so is worth storing.
bool relink(Record& record, Reference& reference);

}  // namespace rolecall
