// The pass over the index that comes before scoring. It reads no column that holds a personal detail.
#pragma once

#include <vector>

#include "search/targets.hpp"

namespace rolecall::search {

/// Weighs each target's words by how well they tell the records apart, and gives an estimate of every score, by key.
std::vector<float> screen(Store& store, std::vector<Target>& targets);

/// Of the keys that are set, those with the highest estimates. The earlier key comes first among equals.
Keys best_keys(const std::vector<float>& estimates, const std::vector<bool>& among, std::size_t count);

}  // namespace rolecall::search
