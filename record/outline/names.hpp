// What the words alone say of a person's name. The built-in reader has a fitted opinion; the checks and redaction,
// which must hold when that is wrong, go by these.
#pragma once

#include <string_view>

#include "lexicon/wording.hpp"

namespace rolecall {

/// Whether the word is a title, a heading, a label or the like, and no known name.
bool is_unlike_name(const Wording& wording, std::size_t place);

/// The name that a text opens with, after any honorific, if it ends there or goes on after a comma, dash or bracket.
/// It has two to five capitalised words that mean nothing else, or two to four Han characters. Else empty.
std::string_view leading_name(std::string_view text);

/// Whether the text is a banner, a heading, a title or a firm, and so surely nobody's name.
bool is_no_name(std::string_view text);

/// How many words of a name, of three letters or more, stand anywhere in the text: in "mokafor88@", say.
int name_words_in(std::string_view text, std::string_view name);

/// Whether an address holds so much of the name that it is not a relative's or a namesake's.
bool spells_name(std::string_view address, std::string_view name);

}  // namespace rolecall
