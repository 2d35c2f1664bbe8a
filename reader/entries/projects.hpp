// Dated entries that are pieces of work within a job, and so no roles.
#pragma once

#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

enum class Project { none, likely, sure };

/// `jobs` are the dated roles above the entry.
Project as_project(const History& history, const std::vector<const Entry*>& jobs, const Entry& entry);

/// A role within the time of the job above, where that job is a consultant's or is set more grandly.
bool may_be_engagement(const History& history, const Entry& job, const Entry& entry);

}  // namespace rolecall::builtin
