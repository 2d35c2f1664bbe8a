// How alike two spellings are.
#pragma once

#include <cstddef>
#include <string_view>

#include "refdata/words.hpp"

namespace rolecall::refdata {

/// Letters added, dropped, changed or swapped. Any number above `most` is given as `most + 1`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t most);

struct Similarity {
    double score = 0;  ///< From 0 to 1.
    std::string_view matched_by{};
};

/// Of two organisations' names.
Similarity similarity(WordSpan query, WordSpan name);

}  // namespace rolecall::refdata
