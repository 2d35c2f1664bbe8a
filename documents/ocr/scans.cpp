#include "documents/ocr/scans.hpp"

#include <poppler-image.h>

#include "documents/layout/layout.hpp"
#include "documents/ocr/straighten.hpp"
#include "documents/pdf/pages.hpp"
#include "documents/pdf/pdf.hpp"

namespace rolecall::ocr {
namespace {

Picture picture_of(const poppler::image& image) {
    const bool is_grey = image.format() == poppler::image::format_gray8;
    Picture picture(pixCreate(image.width(), image.height(), is_grey ? 8 : 32));
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const unsigned char*>(image.const_data()) +
                          static_cast<std::ptrdiff_t>(y) * image.bytes_per_row();
        for (int x = 0, width = image.width(); x < width; ++x) {
            if (is_grey) {
                picture.set(x, y, row[x]);
            } else {
                pixSetPixel(picture, x, y, reinterpret_cast<const l_uint32*>(row)[x] << 8U);
            }
        }
    }
    return picture;
}

/// The resolution comes from the pixels wanted, as a page may be a hundred inches wide.
Picture rendered(const pdf::PdfFile& file, int index, int longer_side, pdf::Colours colours) {
    const Page page = file.page(index);
    return picture_of(file.render(index, 72.0 * longer_side / std::max(page.width, page.height), colours));
}

Picture straightened(const pdf::PdfFile& file, int index) {
    const Page page = file.page(index);
    const int shorter = std::min(page.width, page.height);
    return straighten(
        rendered(file, index, std::min(1900 * std::max(page.width, page.height) / shorter, 12000), pdf::Colours::grey));
}

}  // namespace

void read_scan(std::string_view bytes, const Request& request, Recogniser& recogniser, Document& document) {
    if (!request.ocr_language.empty()) {
        recogniser.use_language(request.ocr_language);
    }
    if (format_of(bytes) == Format::pdf) {
        pdf::read_pdf(
            bytes, [&](const pdf::PdfFile& file, int index) { return recogniser.read(straightened(file, index)); },
            document);
        return;
    }
    document.route = "image-ocr";
    std::vector<layout::PageWords> pages;
    for (int index = 0, count = count_pages(bytes); index < count; ++index) {
        const Picture page = straighten(decode_page(bytes, index));
        pages.push_back(recogniser.read(page));
        document.pages.push_back(pages.back().page);
    }
    document.lines = layout::lay_out(std::move(pages));
}

std::string render_scan(std::string_view bytes, const Request& request) {
    const int index = request.page - 1;
    if (format_of(bytes) != Format::pdf) {
        return index < count_pages(bytes) ? to_jpeg(straighten(decode_page(bytes, index)), request.pixels) : "";
    }
    pdf::Pages pages(bytes);
    if (index >= pages.count()) {
        return "";
    }
    const pdf::PageReading reading = pages.read(index);
    if (reading.need == pdf::OcrNeed::certain) {
        return to_jpeg(straightened(pages.visible(), index), request.pixels);
    }
    const Picture shown = rendered(pages.visible(), index, request.pixels - 1, pdf::Colours::all);
    return to_jpeg(Picture(pixRotateOrth(shown, reading.layer.quarter_turns)), request.pixels + 2);
}

}  // namespace rolecall::ocr
