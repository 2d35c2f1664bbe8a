// A skill's name, in which some punctuation is spelling.
#pragma once

#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {

/// As `words_of`, but C, C++, C#, NET and .NET are five different words.
std::vector<Word> technical_words(std::string_view text);

Words skill_words(std::string_view text);

/// Without the "(advanced)", "5 years" or version number that ends it.
Words without_level(WordSpan words);

}  // namespace rolecall::refdata
