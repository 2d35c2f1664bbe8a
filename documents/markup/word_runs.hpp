// What a run of a Word paragraph says, and whether it shows.
#pragma once

#include "documents/markup/word_styles.hpp"

namespace rolecall::markup {

/// The shade of what lies behind text; empty where it cannot be told.
using Ground = std::optional<double>;

/// In tenths of a point.
int size_of(const Cascade& run);

bool is_hidden(const Cascade& run, Ground ground);

/// Of one element within a run. Empty for those that are no text.
std::string text_of(std::string_view name, pugi::xml_node node, const std::string& font);

}  // namespace rolecall::markup
