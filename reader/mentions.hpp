// Addresses and numbers that a CV mentions, which may be the person's own or a referee's.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "reader/spans/cv.hpp"

namespace re2 {
class RE2;
}

namespace rolecall::builtin {

struct Found {
    Stretch at;
    std::string text;
    int rank = 0;  ///< How sure it is to be the person's own: 2 at the head or under "Contact", 0 among referees.
};

bool is_personal(const Section& section);

/// Of the pattern's one group.
std::vector<Found> matches(const Cv& cv, const re2::RE2& pattern);

/// The first of the highest rank, if that is above 0.
std::optional<Found> best_of(const std::vector<Found>& all);

}  // namespace rolecall::builtin
