// A line as the numbers, words and signs that dates are written with.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"

namespace rolecall::dates {

struct Token {
    TextRange at{};
    bool spaced = true;    ///< White space or the line's edge stands before it.
    char sign = 0;         ///< '-' for any dash or arrow, '\'' for any apostrophe, 'u' for 年, 月 or 日, ASCII, or '?'.
    int digits = 0;        ///< Of a number.
    int value = 0;         ///< Of a number, or of a month's name.
    std::string folded{};  ///< Of a word, or of a phrase such as "to date".
    Terms terms{};
    int roman = 0;  ///< Of a numeral from I to XII, in capitals.

    bool is_word() const { return !folded.empty(); }
};

using Tokens = std::span<const Token>;

std::vector<Token> tokens_of(std::string_view text, const Wording& wording, int line);

/// Marks month names of a language that has no vocabulary file, where the CV's ranges are written with them.
void mark_foreign_months(const Document& document, std::vector<std::vector<Token>>& lines);

}  // namespace rolecall::dates
