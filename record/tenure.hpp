#pragma once

#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// The months in which some role of the CV ran, both ends counted, up to `as_of`. A bare year counts from or to its
/// middle; the bounds take it at its shortest and its longest.
Experience experience_of(const std::vector<Role>& roles, PartialDate as_of);

}  // namespace rolecall
