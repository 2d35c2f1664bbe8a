// Fonts of icons that their names do not give away. Their glyphs come out as letters: "k ada@example.com".
#pragma once

#include <set>
#include <string>
#include <vector>

#include "documents/layout/page_words.hpp"

namespace rolecall::pdf {

/// A word as poppler lists it. It runs an icon into the word that it touches.
struct ListedWord {
    std::u32string text;
    layout::Rect box;
    std::string first_font;
    std::string font;  ///< Of its second glyph, if it has one.
};

/// Without the tag of a subset, or a weight.
std::string_view family_of(std::string_view font);

/// Those that set several different glyphs together.
std::set<std::string> text_fonts_of(const std::vector<ListedWord>& words);

/// Those of no family of the text, whose glyphs stand singly before addresses, numbers and dates.
std::set<std::string> icon_fonts_of(const std::vector<ListedWord>& words, const std::set<std::string>& text_fonts);

}  // namespace rolecall::pdf
