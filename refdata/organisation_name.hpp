// An organisation's name, parted into what identifies it and what does not.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "refdata/words.hpp"

namespace rolecall::refdata {

struct OrganisationName {
    Words words;  ///< Folded, with abbreviations written out, and no legal form, "the" or "and".
    std::vector<std::string_view> forms;  ///< Labels of legal_forms.txt, sorted.
};

OrganisationName organisation_name(std::string_view text);

/// "Mueller" for "Müller", as people write it where they cannot type the letter.
std::string with_umlauts_written_out(std::string_view text);

/// Both name a legal form, from different legal systems: "Merck KGaA" is not "Merck & Co".
bool forms_conflict(const OrganisationName& a, const OrganisationName& b);

/// "acme.com" for "https://www.Acme.com/jobs". Empty where the text is no web address.
std::string domain_of(std::string_view text);

/// "ibm" for "International Business Machines". Empty for a single word.
std::string initials_of(WordSpan words);

/// See organisation_words.txt for the labels.
Glossary organisation_words();

}  // namespace rolecall::refdata
