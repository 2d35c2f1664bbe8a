#pragma once

#include <string>

#include "base/json.hpp"

namespace rolecall {

/// The entries of a `choices` event in words: each choice, its rival, and the features that weighed most.
std::string choices_text(const json::array& entries);

}  // namespace rolecall
