// The record in the shape of the public contract.
#pragma once

#include "base/json.hpp"
#include "record/record.hpp"

namespace rolecall {

json::value to_json(const Record& record);
json::value to_json(const Role& role);
json::value to_json(const Flag& flag);

/// Dollars, or null for an unknown cost.
json::value cost_to_json(Cost cost);
Cost cost_from_json(const json::value& value);

/// These throw std::exception for JSON of another shape. A missing member keeps its default.
Record record_from_json(const json::value& value);
Role role_from_json(const json::value& value);
decltype(CustomValue::value) custom_value_from_json(const json::value& value);
Person person_from_json(const json::value& value);

}  // namespace rolecall
