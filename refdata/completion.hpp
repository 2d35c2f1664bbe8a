// The entries that someone may be in the middle of typing.
#pragma once

#include <string_view>
#include <vector>

#include "refdata/match.hpp"

namespace rolecall::refdata {

/// The entry with that id, those with a name that starts so, those whose id does, and those with a later word that
/// does. An entry may come more than once.
std::vector<Found> completions(Catalogue& catalogue, ReferenceKind kind, std::string_view typed, int limit);

}  // namespace rolecall::refdata
