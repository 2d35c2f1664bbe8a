// Which names show by their own words what they are, and so vouch for the entries laid out like them.
#pragma once

#include <cstddef>
#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// One sign beyond being capitalised: a noun such as "Hospital", a label, "at", or a town after it.
inline constexpr double some_sign = 2;

bool has_own_title(const History& history, const Entry& entry);
bool has_own_employer(const History& history, const Entry& entry);

/// How many of the CV's roles show each name by its own words, and how many are laid out in each way.
struct Witnesses {
    std::ptrdiff_t titles = 0;
    std::ptrdiff_t employers = 0;
    std::ptrdiff_t places = 0;
    std::ptrdiff_t titles_first = 0;
    std::ptrdiff_t employers_first = 0;
    std::ptrdiff_t under_unknown_heading = 0;
};

Witnesses witnesses_among(const History& history, const std::vector<const Entry*>& roles);

}  // namespace rolecall::builtin
