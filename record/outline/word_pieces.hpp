// Where a name may start or end inside a run of letters and digits, as files lose spaces and some scripts have none.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace rolecall {

/// Bytes [begin, end) of a text. "Ltd04" is two pieces, as is "StaffNurse", and each Chinese character is one.
struct WordPiece {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string folded;
    bool after_change_of_case = false;  ///< Only that separates it from the piece before, so the two may be one word.
};

std::vector<WordPiece> pieces_of(std::string_view text, const Word& word);
std::vector<WordPiece> word_pieces(std::string_view text);

}  // namespace rolecall
