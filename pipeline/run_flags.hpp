// The flags that come from how a CV was parsed and how its reading ended, rather than from what was read.
#pragma once

#include <string_view>
#include <vector>

#include "agent/loop.hpp"
#include "record/record.hpp"

namespace rolecall {

std::vector<Flag> document_flags(const Document& document);

/// A CV of one picture that gives no way to reach its author is most likely a later page of one.
std::vector<Flag> lone_page_flags(const Document& document, const Person& person);

/// Without `has_reading`, the record holds the built-in reading in place of the model's.
std::vector<Flag> ending_flags(const LoopOutcome& outcome, bool has_reading, bool is_by_model);

}  // namespace rolecall
