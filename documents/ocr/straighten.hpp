// A scan or photo made fit for OCR. Even lighting recovers the words, and true geometry their order.
#pragma once

#include "documents/ocr/picture.hpp"

namespace rolecall::ocr {

/// Greys below this are ink, once a page has been straightened.
inline constexpr int ink_level = 170;

/// In pixels, once it has been straightened.
inline constexpr int least_page_width = 1650;

/// The grey that this share of the picture is darker than.
int grey_at_rank(const Picture& grey, float rank);

/// Dark on white throughout.
Picture dark_on_white(const Picture& grey);

/// With its lines level. It must be dark on white.
Picture deskewed(const Picture& grey);

/// Cropped, upright, level, dark on white throughout, and of about 200 dots to the inch.
Picture straighten(const Picture& grey);

}  // namespace rolecall::ocr
