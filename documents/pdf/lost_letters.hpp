// Glyphs that their font gives no letters. Each is marked in its word, and filled in from what OCR sees there.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rolecall::pdf {

inline constexpr char32_t lost_letter = U'\uFFFD';

bool is_unmapped(char32_t code);
bool has_lost_letters(std::string_view word);

/// With a lost_letter for each unmapped glyph that is part of the word, and without those that are icons.
std::u32string with_lost_letters_marked(std::u32string word, bool is_in_text_font);

/// Apple's PDF writer gives a ligature whichever sign is next free: "Marke5ng".
std::u32string with_false_signs_marked(std::u32string word);

struct SeenWord {
    std::string text;
    int confidence = 0;
};

/// Empty unless OCR saw the word's other letters too.
std::optional<std::string> with_letters_filled(std::string_view word, const SeenWord& seen);

}  // namespace rolecall::pdf
