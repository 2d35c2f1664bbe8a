// How a model is asked for a team's own fields.
#pragma once

#include <span>
#include <vector>

#include "prompts/prompts.hpp"
#include "record/record.hpp"

namespace rolecall {

/// With a place for these fields in submit_record, and a version of its own. Without any, nothing changes.
Prompts with_fields(Prompts prompts, std::span<const CustomField> fields);

/// Throws Error for a property of a tool's schema that no code reads, as its answers would be paid for and lost.
void refuse_unread_properties(const Prompts& prompts);

/// As a trace keeps them.
json::array fields_to_json(std::span<const CustomField> fields);
std::vector<CustomField> fields_from_json(const json::array& fields);

}  // namespace rolecall
