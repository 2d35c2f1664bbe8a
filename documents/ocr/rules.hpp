// The rules on a straightened page.
#pragma once

#include <vector>

#include "documents/layout/page_words.hpp"
#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// A picture has no size of its own, and a scanner's PDF often a wrong one: both are taken to be as wide as A4.
inline constexpr double page_points = 595;

/// Wipes rules, borders and bars, which Tesseract reads as letters or takes the words beside them for part of.
/// Gives them in points.
std::vector<layout::Rect> wipe_rules(const Picture& page, double scale);

}  // namespace rolecall::ocr
