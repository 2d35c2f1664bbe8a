// Telling sentences from the names that head an entry, by their letters and words alone.
#pragma once

#include <cstddef>
#include <string_view>

#include "record/outline/vocabulary.hpp"

namespace rolecall {

inline constexpr std::string_view bullet_mark = "• ";

bool is_bullet(std::string_view line);
bool starts_lower_case(std::string_view text);
bool starts_with_digit(std::string_view text);

/// Whether it has letters, and none in lower case.
bool is_upper_case(std::string_view text);

/// Whether it reads as a sentence or a part of one, where the head of an entry would be names.
bool reads_as_prose(std::string_view text, const Wording& wording);

/// Whether it is a sentence that states a job: "Worked as a clerk at Acme".
bool states_job(const Wording& wording);

}  // namespace rolecall
