// A record's runs and reviews, as the API and the answer to a person's request give them.
#pragma once

#include "base/json.hpp"
#include "store/store.hpp"

namespace rolecall {

json::object to_json(const StoredRun& stored);
json::array to_json(const std::vector<ReviewEntry>& entries);

}  // namespace rolecall
