// How alike two spellings are.
#pragma once

#include <cstddef>
#include <string_view>

#include "refdata/words.hpp"

namespace rolecall::refdata {

/// Letters added, dropped, changed or swapped. Any number above `most` is given as `most + 1`.
std::size_t slips_between(std::string_view a, std::string_view b, std::size_t most);

struct Likeness {
    double score = 0;  ///< From 0 to 1.
    std::string_view matched_by{};
};

/// Of two organisations' names.
Likeness likeness(WordSpan query, WordSpan name);

}  // namespace rolecall::refdata
