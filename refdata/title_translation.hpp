// A title in English, word for word, so that it can be compared with English names.
#pragma once

#include <string>
#include <string_view>

namespace rolecall::refdata {

/// Words that [match.title_translation] lacks stay as they are. Empty if it has none of them.
std::string in_english(std::string_view title);

}  // namespace rolecall::refdata
