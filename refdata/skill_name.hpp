// A skill's name, in which some punctuation is spelling.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {

/// As `words_of`, but C, C++, C#, NET and .NET are five different words.
std::vector<Word> technical_words(std::string_view text);

/// Whether two neighbouring words of a running text may be of one name: no comma, full stop or new item parts them.
bool may_share_a_name(std::string_view text, const Word& left, const Word& right);

/// The text from one of `technical_words` to another, with the marks that are spelling.
std::string_view written_name(std::string_view text, const Word& first, const Word& last);

/// "REST", "CAD" or "AI", which in small letters may be another word; but not "SQL".
bool is_short_acronym(std::string_view name);

Words skill_words(std::string_view text);

/// Without the "(advanced)", "5 years" or version number that ends it.
Words without_level(WordSpan words);

}  // namespace rolecall::refdata
