// The OCR worker's two jobs, for pictures and for other files that hold some.
#pragma once

#include <string>
#include <string_view>

#include "documents/document.hpp"
#include "documents/ocr/recogniser.hpp"
#include "documents/request.hpp"

namespace rolecall::ocr {

void read_scan(std::string_view bytes, const Request& request, Recogniser& recogniser, Document& document);

/// A JPEG of the page that the request names. Empty where there is no such page.
std::string render_scan(std::string_view bytes, const Request& request);

}  // namespace rolecall::ocr
