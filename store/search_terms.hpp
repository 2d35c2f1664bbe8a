// The words of the search index. A CV, a query and a job description are all cut by the same function.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rolecall {

/// Folded, and without an English plural's ending. "C++", "C#" and "H&M" are one term each, as is a Chinese character.
std::vector<std::string> terms_of(std::string_view text);

/// Those, joined by spaces.
std::string phrase_of(std::string_view text);

/// "Brueckner" for "Brückner".
std::string with_umlauts_spelled_out(std::string_view text);

/// One term for an id, a code or a whole name. No text has it, as it starts with an underscore.
std::string key_term(std::string_view key);

/// Also in "VB.NET", but not in "ann@att.net" or "behance.net". Terms lose the dot, so such a text has a key too.
bool has_dot_net(std::string_view text);
inline constexpr std::string_view dot_net_key = ".net";

/// For a skill, by its id or its `phrase_of`, that was used for this many whole years.
std::string years_term(std::string_view skill, int years);
inline constexpr int most_skill_years = 40;

/// The key of all occupations whose code starts with the same digits as this one. Empty for a shorter code.
std::string group_key(std::string_view code, std::size_t digits);

}  // namespace rolecall
