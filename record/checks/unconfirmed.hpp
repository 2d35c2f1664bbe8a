// Checks on what only a model vouches for, because the built-in reader was unsure or read nothing there. They go by
// the words around a value, and are too suspicious to hold against two readers that agree.
#pragma once

#include <vector>

#include "record/checks/check.hpp"

namespace rolecall {

/// `twin` is the built-in reader's role for the same entry, or null.
std::vector<Flag> check_unconfirmed_role(const GroundedRole& role, const GroundedRole* twin, const Reading& model,
                                         const CvText& cv);

std::vector<Flag> check_unconfirmed_person(const Reading& model, const Person& built_in, const CvText& cv);

}  // namespace rolecall
