// How far a career meets each requirement. Pure, and a word counts once however often it stands.
#pragma once

#include <vector>

#include "search/career.hpp"
#include "search/match.hpp"
#include "search/targets.hpp"

namespace rolecall::search {

/// One for each target. A citation that has a line may still lack its text.
std::vector<Reason> reasons_for(const Career& career, const std::vector<Target>& targets);

}  // namespace rolecall::search
