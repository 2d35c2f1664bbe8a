// Corrections and queue rows, as the API and `review list` have them.
#pragma once

#include "base/json.hpp"
#include "pipeline/review/suggestions.hpp"
#include "store/stored_record.hpp"

namespace rolecall {

/// From JSON that fits the API's `Review` schema.
Correction correction_from_json(const json::value& value);

/// A record as a row of a list, with the flags that are more than notes.
json::value summary_json(const StoredRecord& stored);

json::array to_json(const std::vector<OpenFlag>& flags);

}  // namespace rolecall
