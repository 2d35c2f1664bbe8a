// UTF-8 text: cutting it, and folding it for comparison.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall {

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);

/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Trimmed, with each run of ASCII white space as one space.
std::string collapse_spaces(std::string_view text);

/// Lower-case Latin letters without accents: "Łódź" is "lodz", "Straße" is "strasse". Punctuation stays.
std::string fold(std::string_view text);

/// A run of letters, marks and digits, and where it stands in its text.
struct Word {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string folded;
};

std::vector<Word> words_of(std::string_view text);

/// The folded words, joined by one space: equal for two spellings that differ in case, accents or punctuation.
std::string folded_words(std::string_view text);

/// Those with a space at each end, so that one such text is found in another only as whole words.
inline std::string padded_words(std::string_view text) {
    return ' ' + folded_words(text) + ' ';
}

/// Invalid bytes become U+FFFD. Boost.JSON would write them unchecked, so file names and arguments pass through here.
std::string valid_utf8(std::string_view bytes);

/// A text file's bytes as UTF-8 without a byte-order mark, in the encoding that ICU detects.
std::string decode_text(std::string_view bytes);

/// Control characters but for tab and line feed become U+FFFD, so that untrusted text cannot drive a terminal.
std::string printable(std::string_view text);

}  // namespace rolecall
