#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

/// Undoes what a model may do within its rights: null or nothing for a field that has a default, another case for an
/// enum's value, 5.0 for 5.
json::value fitted_to(const json::value& schema, json::value input);

/// Each names the place and what is wrong there. Empty where the input fits.
std::vector<std::string> schema_faults(const json::value& schema, const json::value& input);

}  // namespace rolecall
