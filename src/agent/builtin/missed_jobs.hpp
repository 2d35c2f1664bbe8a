#pragma once

#include <vector>

#include "agent/builtin/entries.hpp"

namespace rolecall::builtin {

/// Lines and dates that look like a job and are in no role, in the work history or elsewhere.
void doubt_unread_lines(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts);

}  // namespace rolecall::builtin
