#include "documents/pdf/pdf.hpp"

#include "documents/layout/layout.hpp"
#include "documents/pdf/pages.hpp"

namespace rolecall::pdf {

void read_pdf(std::string_view bytes, const Recognise& recognise, Document& document) {
    document.route = "pdf-text";
    Pages source(bytes);
    document.links = source.links();
    std::vector<layout::PageWords> pages;
    bool has_text = false;
    for (int index = 0; index < source.count(); ++index) {
        PageReading reading = source.read(index);
        document.hidden_words += reading.hidden_words;
        layout::PageWords& page = pages.emplace_back(std::move(reading.layer.page));
        if (reading.need != OcrNeed::none) {
            layout::PageWords seen = recognise(source.visible(), index);
            // The layer is exact, so OCR must find clearly more to replace it.
            if (reading.need == OcrNeed::certain || count_words(seen) * 4 > count_words(page) * 5 + 20) {
                page = std::move(seen);
            }
        }
        has_text = has_text || (!page.page.ocr && !page.words.empty());
        document.pages.push_back(page.page);
    }
    if (std::ranges::any_of(document.pages, &Page::ocr)) {
        document.route = has_text ? "pdf-mixed" : "pdf-ocr";
    }
    document.lines = layout::lay_out(std::move(pages));
}

}  // namespace rolecall::pdf
