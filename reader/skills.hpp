#pragma once

#include <string>
#include <vector>

#include "reader/spans/cv.hpp"

namespace rolecall::builtin {

/// The items of the skills sections, without their groups' labels, levels and spoken languages.
std::vector<std::string> read_skills(const Cv& cv);

}  // namespace rolecall::builtin
