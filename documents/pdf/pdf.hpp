// A PDF into lines, page by page: from its text layer where that can be trusted, and by OCR where not.
#pragma once

#include <functional>

#include "documents/pdf/pdf_file.hpp"

namespace rolecall::pdf {

using Recognise = std::function<layout::PageWords(const PdfFile& file, int index)>;

void read_pdf(std::string_view bytes, const Recognise& recognise, Document& document);

}  // namespace rolecall::pdf
