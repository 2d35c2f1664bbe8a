// Characters as fonts and word processors leave them, mended into what a person sees.
#pragma once

#include <string>
#include <string_view>

namespace rolecall::layout {

inline constexpr std::string_view soft_hyphen = "\u00AD";

std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view text);

/// Composed, with ligatures spelled out, every kind of space as ' ', and no icons, controls or zero-width characters.
/// Tabs stay, and so does a soft hyphen at the very end, where it says that the word goes on.
std::string mend_characters(std::string_view text);

/// A font of pictures, whose letters mean nothing.
bool is_icon_font(std::string_view name);

/// Symbol, Wingdings and their like: what word processors draw bullets with.
bool is_dingbat_font(std::string_view name);

/// What a character of such a font stands for: a dash, an arrow, a space or else a bullet.
std::string_view dingbat_text(char32_t code);

/// A mark that only ever starts a list item or parts a list, unlike '-' and 'o'.
bool is_bullet(char32_t code);

bool starts_in_lower_case(std::string_view text);
bool is_in_capitals(std::string_view text);

}  // namespace rolecall::layout
