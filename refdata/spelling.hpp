// The words under which a name of any kind is filed and found.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {

/// The plainest first.
std::vector<Words> spellings(ReferenceKind kind, const Name& name);

/// Equal for names that differ in case, punctuation, abbreviations or legal form.
std::string key_of(ReferenceKind kind, std::string_view text);

/// Unlike their keys, this tells "Apex Ltd" from "Apex GmbH".
bool is_same_name(ReferenceKind kind, std::string_view a, std::string_view b);

}  // namespace rolecall::refdata
