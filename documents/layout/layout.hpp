// Reading order from word boxes, for PDF, OCR and plain text alike. No order that a PDF library or Tesseract offers is
// safe for a CV: each either mixes a side rail into the roles or moves the dates away from them.
//
//   words -> fragments -> running lines taken off -> columns cut at gutters -> rows, with wraps joined -> lines
#pragma once

#include <vector>

#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

/// Sets the lines and the missing pages, and adds to the struck words.
void lay_out(std::vector<PageWords> pages, Document& document);

}  // namespace rolecall::layout
