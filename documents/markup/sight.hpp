// Whether a person who opens a Word or HTML file sees a piece of its text.
#pragma once

#include "documents/document.hpp"

namespace rolecall::markup {

enum class Sight {
    seen,
    unsure,  ///< It stays in the lines, which are then listed as unsure.
    struck,
    hidden,
};

/// Marks unsure text in its line as the confidence of a shaky word, which follows it through tables and columns.
inline constexpr int unsure_mark = -1;

/// Takes those marks off, and lists their lines. A banner's name and address and a section's heading are not listed:
/// they are what light text on a shape usually is, and they make no job or skill.
void list_unsure_lines(Document& document);

}  // namespace rolecall::markup
