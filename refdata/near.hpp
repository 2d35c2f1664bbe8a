// Entries that a name might mean, for Claude or a person to judge.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "refdata/match.hpp"

namespace rolecall::refdata {

/// Best first, each entry once.
std::vector<Found> near_organisations(Catalogue& catalogue, std::string_view query, std::size_t limit);

}  // namespace rolecall::refdata
