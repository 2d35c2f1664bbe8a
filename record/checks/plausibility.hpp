#pragma once

#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// What cannot be true of a working life, or of an address or a phone number, as of `experience.as_of`.
/// It needs no CV, so it also validates a person's edits. Each flag's `role` is an index into `record.roles`.
std::vector<Flag> implausibilities(const Record& record);

}  // namespace rolecall
