#include "documents/pdf/pdf.hpp"

#include "documents/layout/layout.hpp"
#include "documents/parse_error.hpp"
#include "documents/pdf/pages.hpp"

namespace rolecall::pdf {
namespace {

bool lacks_letters(const layout::PlacedWord& word) {
    return has_lost_letters(word.text);
}

void fill_in_letters(layout::PageWords& page, const Ocr& ocr, const PdfFile& file, int index) {
    constexpr int most_words = 150;
    int count = 0;
    for (auto& word : page.words) {
        if (lacks_letters(word) && ++count <= most_words) {
            if (auto whole = with_letters_filled(word.text, ocr.word(file, index, word.box))) {
                word.text = std::move(*whole);
                word.confidence = layout::sure;
            }
        }
    }
}

/// False where it has nothing to add.
bool add_picture(layout::PageWords& page, layout::PageWords picture, const Rect& area) {
    const auto moved = [&](const Rect& box) {
        return Rect{box.left + area.left, box.top + area.top, box.right + area.left, box.bottom + area.top};
    };
    for (auto& word : picture.words) {
        word.box = moved(word.box);
    }
    std::erase_if(picture.words, [&](const layout::PlacedWord& seen) {
        return std::ranges::any_of(page.words, [&](const layout::PlacedWord& word) {
            return common(word.box, seen.box).area() > 0.3 * seen.box.area();
        });
    });
    page.words.insert(page.words.end(), picture.words.begin(), picture.words.end());
    std::ranges::transform(picture.rules, std::back_inserter(page.rules), moved);
    return !picture.words.empty();
}

/// Adds what the text layer lacks, or replaces it. Returns whether OCR read any of the page.
bool complete_by_ocr(PageReading& reading, const Ocr& ocr, const PdfFile& file, int index, Document& document) {
    layout::PageWords& page = reading.layer.page;
    if (reading.need != OcrNeed::none) {
        layout::PageWords seen = ocr.page(file, index);
        // The layer is exact, so OCR must find clearly more to replace it.
        if (reading.need == OcrNeed::certain || count_words(seen) * 4 > count_words(page) * 5 + 20) {
            page = std::move(seen);
            reading.run_together = 0;
            return true;
        }
    }
    if (reading.layer.quarter_turns == 0) {
        fill_in_letters(page, ocr, file, index);
    }
    bool has_added = false;
    constexpr std::size_t most_pictures = 40;
    if (reading.pictures.size() > most_pictures) {
        document.unread_pictures += static_cast<int>(reading.pictures.size() - most_pictures);
        reading.pictures.resize(most_pictures);
    }
    for (const auto& area : reading.pictures) {
        layout::PageWords picture = ocr.picture(file, index, area, reading.layer.quarter_turns);
        const bool is_in_body = area.top > 0.15 * page.page.height && area.bottom < 0.9 * page.page.height;
        document.unread_pictures += picture.page.reads_badly || (picture.has_dropped_phrase && is_in_body) ? 1 : 0;
        has_added = add_picture(page, std::move(picture), area) || has_added;
    }
    return has_added;
}

}  // namespace

void read_pdf(std::string_view bytes, const Ocr* ocr, Document& document) {
    document.route = "pdf-text";
    Pages source(bytes);
    document.links = source.survey().links;
    document.unread_files = source.survey().unread_files;
    std::vector<layout::PageWords> pages;
    bool has_text = false;
    for (int index = 0; index < source.count(); ++index) {
        PageReading reading = source.read(index);
        layout::PageWords& page = reading.layer.page;
        const bool needs_ocr = reading.need != OcrNeed::none || !reading.pictures.empty() ||
                               std::ranges::any_of(page.words, lacks_letters);
        if (needs_ocr && ocr == nullptr) {
            throw NeedsOcr{};
        }
        const bool has_layer = !page.words.empty();
        const bool by_ocr = needs_ocr && complete_by_ocr(reading, *ocr, source.visible(), index, document);
        document.hidden_words += reading.hidden_words;
        layout::add_passages(reading.hidden, index + 1, false, document);
        document.unread_words +=
            reading.run_together + static_cast<int>(std::ranges::count_if(page.words, lacks_letters));
        has_text = has_text || (has_layer && !page.page.ocr);
        document.pages.emplace_back(page.page).ocr = by_ocr;
        pages.push_back(std::move(page));
    }
    if (std::ranges::any_of(document.pages, &Page::ocr)) {
        document.route = has_text ? "pdf-mixed" : "pdf-ocr";
    }
    layout::lay_out(std::move(pages), document);
}

}  // namespace rolecall::pdf
