// Values that stand in the CV, but cannot be what a reader took them for. They are left out with a note, and hold
// no record back.
#pragma once

#include <string_view>

#include "record/checks/cv_text.hpp"
#include "record/checks/links.hpp"

namespace rolecall {

/// `why` ends a sentence, as do the results below, which are empty for a value that may stay.
void note_left_out(Record& record, std::string_view noun, std::string_view text, std::string_view why);

/// Of any list's entry: a page number, an address, a heading or a level.
std::string_view why_no_name(const TextLocation& where, const CvText& cv);

/// The same, or a hobby.
std::string_view why_no_skill(const TextLocation& where, const CvText& cv);

bool is_only_a_place(std::string_view text);

/// Drops what is one kind of thing and was given as another: a skill as a place or a language, a language as a skill.
void drop_misplaced(Record& record, const LookUp& look_up);

}  // namespace rolecall
