// What the words of an organisation's name say about who it is, before any list is asked.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {

/// Keys that are the same name, the plainest first: as a domain, with umlauts written out, with "System" for "Systems"
/// or "U.S." for "United States".
Words equivalent_keys(std::string_view text, const OrganisationName& name);

/// "Zorvex Inc" for "ZorvexInc" and "zorvexinc". A text with a space is left as it is.
std::string with_last_word_apart(std::string_view text);

/// "acme" for "www.acme.co.uk". Empty for anything but a common kind of web address.
std::string site_name(std::string_view text);

/// "Oracle", "Shell": a word after which anyone may name a pub.
bool is_common_word(const std::string& word);

/// Such a word, or a place.
bool is_everyday(const std::string& word);

/// "Group", "Technologies": the full name has it, and the everyday name does not.
bool is_descriptor(const std::string& word);

/// A descriptor, a line of business or a function.
bool is_generic(const std::string& word);

/// "Department of Physics", "Cloud Division": not an organisation by itself.
bool is_unit(WordSpan words);

/// "London", "remote", "contract": said beside a name, and no part of it.
bool is_aside(WordSpan words);

/// The names of which this may be a unit or a national branch, the longest first.
std::vector<WordSpan> parent_names(const OrganisationName& name);

/// A coined word that is no word of a language, and no person's or town's name.
bool is_brand(const std::string& word);

/// Of the words after a brand. A "Toyota dealer" or "Siemens Foundation" is no part of the firm, nor is "Nokia Tyres".
bool may_name_unit(WordSpan brand, WordSpan rest);

/// Whether a name that opens with a famous employer's is surely a part of it. The more others may go by that opening,
/// the less may follow it.
bool is_unit_of_famous(const OrganisationName& name, std::size_t opening, bool is_main_name);

/// A short brand with a legal form of its own is too often another firm: "Vinci Compass Ltd".
bool vouches_for_rest(const std::string& brand, const OrganisationName& name);

/// The name without the descriptors and lines of business that end it, provided that a coined word remains.
WordSpan coined_stem(const OrganisationName& name);

}  // namespace rolecall::refdata
