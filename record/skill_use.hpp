// The skills that a record's roles speak of, and how long each was used.
#pragma once

#include <string>
#include <vector>

#include "record/record.hpp"
#include "refdata/named_skill.hpp"

namespace rolecall {

/// The text in which to look for the reference data's names.
std::string descriptions_of(const Record& record);

/// Puts the skills that were found there in the place of those found before. One with a listed skill's id is another
/// name for it. Call `derive_skill_use` afterwards.
void add_described_skills(Record& record, const std::vector<NamedSkill>& found);

/// Each skill's roles, months and last use, from the titles and descriptions as they are now. A skill that is not
/// listed, and that no role mentions any more, goes.
void derive_skill_use(Record& record);

}  // namespace rolecall
