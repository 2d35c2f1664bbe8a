// Which title, employer, agency and place go with each role's dates.
#pragma once

#include "reader/entries/history.hpp"

namespace rolecall::builtin {

/// By where each name stands, seen from the dates.
void score_links(History& history, Scorer& scorer);

/// Again, knowing the first scores of each link's rivals and of the same link in the CV's other entries.
void rescore_links(History& history, Scorer& scorer);

}  // namespace rolecall::builtin
