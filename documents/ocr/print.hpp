// Where the ink is on a straightened page.
#pragma once

#include <vector>

#include "documents/layout/page_words.hpp"
#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// A picture has no size of its own, and a scanner's PDF often a wrong one: both are taken to be as wide as A4.
inline constexpr double page_points = 595;

void wipe(const Picture& picture, const layout::Rect& box);

/// Rows of letter-sized blobs that no word accounts for. Tesseract's confidence says nothing of text that it missed.
std::vector<layout::Rect> unread_print(const Picture& rest, int page_width);

/// Wipes rules, borders and bars, which Tesseract reads as letters or takes the words beside them for part of.
/// Gives them in points.
std::vector<layout::Rect> wipe_rules(const Picture& page, double scale);

/// A row between two lines of print with about a quarter of the ink above it, or 0.
int blank_row_near_top(const Picture& page);

}  // namespace rolecall::ocr
