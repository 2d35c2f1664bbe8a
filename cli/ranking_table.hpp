// Hits, requirements and matches for a person at a terminal.
#pragma once

#include <string>

#include "cli/terminal.hpp"
#include "search/match.hpp"

namespace rolecall::cli {

std::string hit_text(const search::Hit& hit, const Terminal& terminal);
std::string requirements_text(const search::Requirements& requirements);
std::string match_text(const search::Match& match, std::size_t rank, const Terminal& terminal);

}  // namespace rolecall::cli
