// A scan or photo made fit for OCR. Even lighting recovers the words, and true geometry their order.
#pragma once

#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// Greys below this are ink, once a page has been straightened.
inline constexpr int ink_level = 170;

/// Cropped, upright, level, dark on white throughout, and of about 200 dots to the inch.
Picture straighten(const Picture& grey);

}  // namespace rolecall::ocr
