// Tesseract's words given what it does not tell: their size and weight, and whether they are words at all.
#pragma once

#include <string>
#include <vector>

#include "documents/layout/page_words.hpp"
#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// A word as Tesseract read it, in pixels.
struct Mark {
    std::string text;
    layout::Rect ink{};
    double baseline = 0;
    int confidence = 0;
    bool starts_line = false;
};

/// `scale` is points to a pixel.
std::vector<layout::PlacedWord> words_of_marks(const std::vector<Mark>& marks, const Picture& page, double scale);

}  // namespace rolecall::ocr
