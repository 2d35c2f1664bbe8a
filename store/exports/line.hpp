// What an export says of one record, in the shape of docs/record.schema.json. Every format is made from this.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/json.hpp"
#include "store/stored_record.hpp"

namespace rolecall::exports {

/// Stands in place of a Standing once a record is gone.
inline constexpr std::string_view erased_standing = "erased";

/// Drops the roles that only a profile has, with their flags, unless a person accepted the record.
/// Gives their number.
std::int64_t hold_back_profile_roles(StoredRecord& stored);

/// It has only the external ids for which the record still stands, and no id of the starter data.
json::object record_line(const StoredRecord& stored);

/// Holds nothing of the person.
json::object withdrawal_line(std::string_view id, std::string_view standing);

}  // namespace rolecall::exports
