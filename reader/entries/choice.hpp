// Chooses one reading for each entry, for the whole CV at once: no two entries take the same span, and entries
// that are sure of themselves teach the others the CV's pattern.
#pragma once

#include <vector>

#include "reader/entries/readings.hpp"

namespace rolecall::builtin {

struct Choice {
    Reading reading;
    double margin = 0;  ///< How much worse the whole CV reads with this entry's next best reading.
    Reading runner_up;
};

/// One for each anchor.
std::vector<Choice> choose_readings(const History& history);

}  // namespace rolecall::builtin
