// Two records are likely of one person where they share an email address, or a name and a phone number.
#pragma once

#include "record/record.hpp"

namespace rolecall {

/// Equal for two spellings of one name and number: the name's words in any order, case and accents, and the number
/// with or without its country code. Empty without both.
Text name_and_phone(const Person& person);

}  // namespace rolecall
