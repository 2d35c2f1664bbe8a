// Tables of figures for words. A table is text, sorted by its bytes, with a word and its numbers on each line. It is
// searched where it lies, so it costs nothing to load.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rolecall {

/// Zero beyond the last number on the word's line.
using WordFigures = std::array<int, 12>;

WordFigures figures_in(std::string_view table, std::string_view folded);

/// Per million words of each kind of text. count_words.py makes the table, and credits its sources.
struct WordFrequency {
    int title = 0;
    int title_head = 0;  ///< As a title's main noun.
    int organisation = 0;
    int organisation_end = 0;
    int prose = 0;
    int product = 0;
    bool is_of_ending = false;  ///< The word itself is not in the table.
};

WordFrequency frequency_of(std::string_view folded);

/// What a word means, as its place among all words: from -15 to 15 each way, and all zero for an unknown word.
/// reduce_vectors.py makes the table, and credits its source.
using WordVector = std::array<std::int8_t, 40>;

WordVector vector_of(std::string_view folded);

}  // namespace rolecall
