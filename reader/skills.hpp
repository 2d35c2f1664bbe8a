// The skills that a CV lists: which lines hold any, and then which runs of their words are one.
#pragma once

#include <string>
#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

struct Skills {
    std::vector<double> lists{};  ///< For each line, from 1: that it lists a skill.
    std::vector<Span> spans{};    ///< In order of their first words.
};

void score_lists(const Zones& zones, Skills& skills, Scorer& scorer);
void score_skills(const Zones& zones, Skills& skills, Scorer& scorer);

/// The likely ones that do not overlap, each once, in the CV's order.
std::vector<std::string> cite_skills(const Zones& zones, const Skills& skills);

}  // namespace rolecall::builtin
