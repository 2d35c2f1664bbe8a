#include "record/outline/word_pieces.hpp"

#include <unicode/uchar.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

enum class Letter { digit, lower, upper, unspaced, mark, other };

Letter letter_of(UChar32 c) {
    switch (u_charType(c)) {
        case U_DECIMAL_DIGIT_NUMBER:
            return Letter::digit;
        case U_LOWERCASE_LETTER:
            return Letter::lower;
        case U_UPPERCASE_LETTER:
            return Letter::upper;
        case U_NON_SPACING_MARK:
        case U_COMBINING_SPACING_MARK:
            return Letter::mark;
        default:
            break;
    }
    const auto breaking = u_getIntPropertyValue(c, UCHAR_LINE_BREAK);
    const bool is_unspaced =
        breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT || breaking == U_LB_H2 || breaking == U_LB_H3;
    return is_unspaced ? Letter::unspaced : Letter::other;
}

bool is_sure_boundary(Letter before, Letter after) {
    return before == Letter::unspaced || after == Letter::unspaced ||
           (before == Letter::digit) != (after == Letter::digit);
}

/// "20192021" has lost its dash.
bool is_two_years(std::string_view digits) {
    const auto is_year = [&](std::size_t at) { return digits.substr(at, 2) == "19" || digits.substr(at, 2) == "20"; };
    return digits.size() == 8 && is_number(digits) && is_year(0) && is_year(4) &&
           digits.substr(0, 4) <= digits.substr(4);
}

void add_pieces(std::string_view text, Word word, std::vector<WordPiece>& pieces) {
    if (is_two_years(text.substr(word.begin, word.end - word.begin))) {
        pieces.push_back({word.begin, word.begin + 4, word.folded.substr(0, 4)});
        pieces.push_back({word.begin + 4, word.end, word.folded.substr(4)});
        return;
    }
    const std::size_t first = pieces.size();
    pieces.push_back({word.begin, word.end, std::move(word.folded)});
    text = text.substr(0, word.end);
    std::size_t at = word.begin;
    for (Letter before = letter_of(next_code_point(text, at)); at < text.size();) {
        const std::size_t begin = at;
        const Letter letter = letter_of(next_code_point(text, at));
        if (letter == Letter::mark) {
            continue;
        }
        const auto starts_word = [&] {
            std::size_t next = at;
            return next < text.size() && letter_of(next_code_point(text, next)) == Letter::lower;
        };
        const bool is_sure = is_sure_boundary(before, letter);
        if (is_sure || (letter == Letter::upper && (before != Letter::upper || starts_word()))) {
            pieces.back().end = begin;
            pieces.push_back({begin, word.end, {}, !is_sure});
        }
        before = letter;
    }
    for (std::size_t index = first; pieces.size() > first + 1 && index < pieces.size(); ++index) {
        pieces[index].folded = fold(text.substr(pieces[index].begin, pieces[index].end - pieces[index].begin));
    }
}

}  // namespace

std::vector<WordPiece> pieces_of(std::string_view text, const Word& word) {
    std::vector<WordPiece> pieces;
    add_pieces(text, word, pieces);
    return pieces;
}

std::vector<WordPiece> word_pieces(std::string_view text) {
    std::vector<WordPiece> pieces;
    for (auto& word : words_of(text)) {
        add_pieces(text, std::move(word), pieces);
    }
    std::erase_if(pieces, [](const WordPiece& piece) { return piece.folded.empty(); });
    return pieces;
}

}  // namespace rolecall
