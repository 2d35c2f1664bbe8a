// Pictures within a document. Most are logos, portraits and ornaments, so a glance decides whether OCR runs at all.
#pragma once

#include <functional>

#include "documents/ocr/recogniser.hpp"

namespace rolecall::ocr {

/// Gives the picture in grey, at so many pixels to a point.
using AtScale = std::function<Picture(double pixels)>;

/// Its words, within `width` and `height` points. A logo has none. It reads badly if it has text that is not legible.
layout::PageWords read_inset(const AtScale& at_scale, double width, double height, Recogniser& recogniser);

/// Dark on light, with a margin of its own ground.
Picture padded(const Picture& grey);

}  // namespace rolecall::ocr
