// A person in People Data Labs' JSON, where every field may be missing or null.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "record/reconcile.hpp"

namespace rolecall {

/// The first LinkedIn profile address in the text, in one spelling: "linkedin.com/in/maya-okafor".
std::optional<std::string> profile_address(std::string_view text);

/// A person's `full_name` and the employers, titles and dates of their `experience`, and nothing else.
json::value name_and_work_history(const json::value& person);

/// Reads a ProfileReply's `profile`.
Profile profile_from_json(const json::value& person);

}  // namespace rolecall
