// The names of spoken languages: ICU's, in each language of the lexicon and in the language itself, and those of
// [match.language]. They are compiled into the table, so they cost nothing to load.
#pragma once

#include <string_view>

namespace rolecall {

/// The ISO 639 code of the language with this whole name: "de" for "German", "allemand" or "Deutsch". Else empty. Some
/// names are other words too ("Ewe", "Latin", "Italia"), so the caller must know that a language may stand here.
std::string_view language_code(std::string_view name);

/// The same for the longest name among a few words: "pt" for "Brazilian Portuguese".
std::string_view language_code_within(std::string_view text);

}  // namespace rolecall
