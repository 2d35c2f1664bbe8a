// The lines of print on a straightened page. Tesseract's own page analysis takes a fifth of its time, and passes over
// print that is pale or stands alone, such as a date in a margin.
#pragma once

#include <vector>

#include "documents/layout/page_words.hpp"
#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// Words side by side, in pixels. A wide gap ends it.
struct TextLine {
    layout::Rect ink;
    std::vector<layout::Rect> blobs;
    std::vector<double> baseline{};  ///< In the middles of equal parts of its width, as paper may be bowed.
    double height = 0;               ///< Of its tall letters.

    double baseline_at(double x) const;
};

/// From the top down. `page_width` is that of the whole page, where the picture is a part of one.
std::vector<TextLine> find_text_lines(const Picture& page, int page_width);

/// The ink of each word, given their lengths in letters. Tesseract's own boxes can be several words off.
std::vector<layout::Rect> word_boxes(const TextLine& line, const std::vector<double>& lengths);

/// How a line is drawn for Tesseract.
struct StripShape {
    double letter_height = 0;  ///< Pixels, of the strip's 36.
    double stretch = 1;        ///< Width to height. Tesseract's time goes by the width.
};

/// A part of a line, made straight and as high as Tesseract's networks want it.
Picture strip_of(const Picture& page, const TextLine& line, const layout::Rect& part, StripShape shape);

}  // namespace rolecall::ocr
