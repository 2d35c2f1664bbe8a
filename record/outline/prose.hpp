// Telling sentences from the names that head an entry, by their letters and words alone.
#pragma once

#include <initializer_list>
#include <string_view>

#include "lexicon/wording.hpp"

namespace rolecall {

inline constexpr std::string_view bullet_mark = "• ";
inline constexpr std::string_view decimal_digits = "0123456789";

bool is_bullet(std::string_view line);
bool starts_lower_case(std::string_view text);
bool starts_with_digit(std::string_view text);
bool has_digit(std::string_view text);
bool is_number(std::string_view text);
bool holds_any(std::string_view text, std::initializer_list<std::string_view> signs);

/// Whether it has letters, and none in lower case.
bool is_upper_case(std::string_view text);

/// Whether it reads as a sentence or a part of one, where the head of an entry would be names.
bool reads_as_prose(std::string_view text, const Wording& wording);

/// Whether it is a sentence that states a job: "Worked as a clerk at Acme".
bool states_job(const Wording& wording);

/// "Member, Nurses Association", but not "Board Member".
bool is_membership(const Wording& wording);

}  // namespace rolecall
