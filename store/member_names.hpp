#pragma once

#include <string>
#include <vector>

namespace rolecall {

/// A zip archive's names in UTF-8. Windows writes them in its own code page and does not say which. ICU's detector
/// knows none of the one-byte ones and needs more text, so the first page is taken in which all names are words.
std::vector<std::string> decoded_names(std::vector<std::string> names);

}  // namespace rolecall
