// A PDF into lines, page by page: from its text layer where that can be trusted, and by OCR where not.
#pragma once

#include <functional>

#include "documents/pdf/lost_letters.hpp"
#include "documents/pdf/pdf_file.hpp"

namespace rolecall::pdf {

/// Reads a page (from 0), or an area of it.
struct Ocr {
    std::function<layout::PageWords(const PdfFile& file, int index)> page;
    /// In points from the area's corner. It has no words where there is no text, or none that can be read.
    std::function<layout::PageWords(const PdfFile& file, int index, const layout::Rect& area, int quarter_turns)>
        picture;
    std::function<SeenWord(const PdfFile& file, int index, const layout::Rect& area)> word;
};

/// Without `ocr`, throws NeedsOcr for a file that needs it.
void read_pdf(std::string_view bytes, const Ocr* ocr, Document& document);

}  // namespace rolecall::pdf
