#pragma once

#include <functional>
#include <string>
#include <vector>

#include "record/checks/check_flags.hpp"
#include "record/submission.hpp"
#include "refdata/lookup.hpp"

namespace rolecall {

Link link_to(const Candidate& candidate, Chooser chooser);

/// Gives the role its title's nearest occupation, unless it has a link or a reviewer took that away.
void suggest_occupation(Role& role, const Lookup& title);

using LookUp = std::function<Lookup(ReferenceKind, const std::string&)>;

/// Links each role and skill by a lookup of its own text. A sure match needs no reader; an id that a reader chose
/// counts only if that lookup gave it as a candidate.
void link_record(Record& record, const std::vector<CitedRole>& cited, const LookUp& look_up, CheckFlags& check_flags);

/// By sure matches alone, for a role that no reader cited.
void link_role(Role& role, const LookUp& look_up);

}  // namespace rolecall
