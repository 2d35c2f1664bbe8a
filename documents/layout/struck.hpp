#pragma once

#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

struct Strikes {
    int words = 0;
    std::vector<Rect>
        unsure_areas{};  ///< Around words that stay, as the line through them may be a part of the design.
    std::vector<PlacedWord> removed{};
};

/// Removes the words that have a line drawn through them, and those lines.
Strikes drop_struck_words(PageWords& page);

}  // namespace rolecall::layout
