#include "documents/ocr/scans.hpp"

#include <poppler-image.h>

#include "documents/layout/layout.hpp"
#include "documents/markup/markup.hpp"
#include "documents/ocr/insets.hpp"
#include "documents/ocr/straighten.hpp"
#include "documents/pdf/pages.hpp"
#include "documents/pdf/pdf.hpp"
#include "documents/picture_sizes.hpp"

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
        rendered(file, index, std::min(1700 * std::max(page.width, page.height) / shorter, 12000), pdf::Colours::grey));
}

pdf::Ocr pdf_ocr(Recogniser& recogniser) {
    const auto page = [&](const pdf::PdfFile& file, int index) { return recogniser.read(straightened(file, index)); };
    const auto picture = [&](const pdf::PdfFile& file, int index, const layout::Rect& area, int quarter_turns) {
        const layout::Rect shown = quarter_turns == 0 ? area : turned(area, file.page(index), quarter_turns, 4);
        const auto at_scale = [&](double pixels) {
            return Picture(
                pixRotateOrth(picture_of(file.render(index, 72 * pixels, pdf::Colours::grey, shown)), quarter_turns));
        };
        return read_inset(at_scale, area.width(), area.height(), recogniser);
    };
    const auto word = [&](const pdf::PdfFile& file, int index, const layout::Rect& box) {
        constexpr double pixels_to_an_em = 44;
        const double em = box.height();
        const layout::Rect area{std::max(box.left - 0.08 * em, 0.0), std::max(box.top - 0.05 * em, 0.0),
                                std::min(box.right + 0.12 * em, box.left + 100 * em), box.bottom + 0.1 * em};
        Mark mark = recogniser.read_word(
            padded(picture_of(file.render(index, 72 * pixels_to_an_em / em, pdf::Colours::grey, area))));
        return pdf::SeenWord{std::move(mark.text), mark.confidence};
    };
    return {page, picture, word};
}

layout::PageWords read_embedded(const markup::EmbeddedPicture& embedded, Recogniser& recogniser) {
    const Picture whole = decode_page(embedded.bytes, 0);
    const auto across = [&](double share) { return static_cast<int>(std::clamp(share, 0.0, 1.0) * whole.width()); };
    const auto down = [&](double share) { return static_cast<int>(std::clamp(share, 0.0, 1.0) * whole.height()); };
    const auto& [left, top, right, bottom] = embedded.cropped;
    if (across(left) + across(right) >= whole.width() || down(top) + down(bottom) >= whole.height()) {
        return {};
    }
    const Picture shown(pixRemoveBorderGeneral(whole, across(left), across(right), down(top), down(bottom)));
    const double shape = static_cast<double>(shown.height()) / shown.width();
    const double own_width = embedded.height > 0 ? embedded.height / shape : std::min(0.75 * shown.width(), 600.0);
    const double width = embedded.width > 0 ? embedded.width : own_width;
    const double height = embedded.height > 0 ? embedded.height : width * shape;
    const auto at_scale = [&](double pixels) {
        return Picture(pixScaleToSize(shown, std::max(static_cast<int>(width * pixels), 1),
                                      std::max(static_cast<int>(height * pixels), 1)));
    };
    return may_hold_text(width, height) ? read_inset(at_scale, width, height, recogniser) : layout::PageWords{};
}

}  // namespace

void read_scan(std::string_view bytes, const Request& request, Recogniser& recogniser, Document& document) {
    if (!request.ocr_language.empty()) {
        recogniser.use_language(request.ocr_language);
    }
    if (format_of(bytes) == Format::pdf) {
        const pdf::Ocr ocr = pdf_ocr(recogniser);
        pdf::read_pdf(bytes, &ocr, document);
        return;
    }
    if (!is_picture(format_of(bytes))) {
        markup::read_markup(bytes, [&](const auto& picture) { return read_embedded(picture, recogniser); }, document);
        return;
    }
    document.route = "image-ocr";
    std::vector<layout::PageWords> pages;
    for (int index = 0, count = count_pages(bytes); index < count; ++index) {
        const Picture page = straighten(decode_page(bytes, index));
        pages.push_back(recogniser.read(page));
        document.pages.push_back(pages.back().page);
    }
    layout::lay_out(std::move(pages), document);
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
