#pragma once

#include "base/json.hpp"
#include "refdata/lookup.hpp"

namespace rolecall {

/// Empty text is left out.
json::value to_json(const Candidate& candidate);
json::value to_json(const Lookup& lookup);

Lookup lookup_from_json(const json::value& value);

}  // namespace rolecall
