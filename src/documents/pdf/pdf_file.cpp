#include "documents/pdf/pdf_file.hpp"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>
#include <unicode/unistr.h>

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/refusal.hpp"

namespace rolecall::pdf {
namespace {

using layout::Rect;

/// ustring::to_utf8 opens an iconv for every call.
std::string text_of(const poppler::ustring& text, std::size_t begin = 0, std::size_t end = std::string::npos) {
    std::string out;
    const auto size = static_cast<std::int32_t>(std::min(end, text.size()) - begin);
    return icu::UnicodeString(reinterpret_cast<const char16_t*>(text.data()) + begin, size).toUTF8String(out);
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != std::string_view::npos; });
}

/// Poppler gives a font's name and no weight. The capitals are TeX's families.
layout::Style style_named(std::string_view name, std::map<std::string, int>& fonts) {
    name.remove_prefix(name.size() > 7 && name[6] == '+' && !name.starts_with("CIDFont") ? 7 : 0);
    const auto family = name.substr(0, name.find_first_of("-,"));
    return {.bold = mentions(name, {"Bold", "bold", "Black", "Heavy", "Demi", "-Medi", "-Bd", "CMBX", "CMB10", "SFBX",
                                    "SSBX", "SFSX"}),
            .italic = mentions(
                name, {"Ital", "ital", "Obli", "-It", "BoldIt", "CMTI", "CMSL", "SFTI", "BXTI", "CMSSI", "SFSI"}),
            .font = fonts.try_emplace(std::string(family), static_cast<int>(fonts.size()) + 1).first->second};
}

Rect turned(const poppler::rectf& box, int quarter_turns, const Page& page) {
    Rect rect{box.left(), box.top(), box.right(), box.bottom()};
    for (int turn = 0; turn < quarter_turns; ++turn) {
        const double height = turn % 2 == 0 ? page.height : page.width;
        rect = {height - rect.bottom, rect.left, height - rect.top, rect.right};
    }
    return rect;
}

/// The direction that most of a page's text runs in, in poppler's quarter turns.
int main_rotation(const std::vector<poppler::text_box>& boxes) {
    std::array<int, 4> words{};
    for (const auto& box : boxes) {
        ++words.at(static_cast<std::size_t>(box.rotation()) % 4);
    }
    return static_cast<int>(std::ranges::max_element(words) - words.begin());
}

/// Fonts claim all sorts of heights, and those of Type 3 any size at all. The word's width does not lie.
double true_size(const poppler::text_box& box, const Rect& rect, std::size_t letters) {
    const double by_width = 2 * rect.width() / static_cast<double>(letters);
    const double size = box.get_font_size();
    return size > 0.25 * by_width && size < 6 * by_width + 1 ? size : by_width;
}

/// get_font_name does not check its index, and one glyph may give several characters.
bool has_second_glyph(const poppler::text_box& box) {
    return box.char_bbox(1).height() != 0;
}

Rect one_em_high(Rect rect, double size) {
    rect.top = rect.height() > 1.55 * size && rect.height() < 2 * size ? rect.top : rect.middle() - size / 2;
    rect.bottom = rect.top + size;
    return rect;
}

std::string meaning_of(const std::string& text, const std::string& font) {
    auto codes = layout::code_points(text);
    // Some fonts give their hyphen this code. It is on the page, so it is soft only at the end of a word.
    std::replace(codes.begin(), codes.end() - (codes.size() > 1 ? 1 : 0), U'\u00AD', U'-');
    if (layout::is_icon_font(font)) {
        return "";
    }
    const bool is_symbol = std::ranges::all_of(codes, [](char32_t code) { return code >= 0xF020 && code <= 0xF0FF; });
    if (layout::is_dingbat_font(font) && !codes.empty()) {
        return std::string(is_symbol || codes[0] == U' ' ? layout::dingbat_text(codes[0]) : "•");
    }
    // OpenSymbol keeps its bullets among the private characters; other fonts keep icons there.
    std::string mended(trim(layout::mend_characters(layout::utf8(codes))));
    std::ranges::replace(mended, '\t', ' ');
    return mended.empty() && codes.size() == 1 && codes[0] >= 0xE000 && mentions(font, {"Symbol"}) ? "•" : mended;
}

}  // namespace

PdfFile::PdfFile(std::string_view bytes) {
    poppler::set_debug_error_function([](const std::string& /*message*/, void* /*closure*/) {}, nullptr);
    document_.reset(poppler::document::load_from_raw_data(bytes.data(), static_cast<int>(bytes.size())));
    if (document_ && document_->is_locked()) {
        throw locked("PDF");
    }
    if (!document_ || pages() < 1) {
        throw damaged("PDF");
    }
    check_pages(static_cast<std::size_t>(pages()));
}

PdfFile::~PdfFile() = default;

int PdfFile::pages() const {
    return document_->pages();
}

Page PdfFile::page(int index) const {
    const std::unique_ptr<poppler::page> opened(document_->create_page(index));
    if (!opened) {
        throw damaged("PDF");
    }
    const int width = std::max(layout::measure(opened->page_rect().width()), 1);
    const int height = std::max(layout::measure(opened->page_rect().height()), 1);
    const bool on_its_side =
        opened->orientation() == poppler::page::landscape || opened->orientation() == poppler::page::seascape;
    return on_its_side ? Page{height, width} : Page{width, height};
}

TextLayer PdfFile::text_layer(int index) {
    const Page shown = page(index);
    const auto boxes =
        std::unique_ptr<poppler::page>(document_->create_page(index))->text_list(poppler::page::text_list_include_font);
    const int rotation = main_rotation(boxes);
    TextLayer layer{.page = {rotation % 2 == 0 ? shown : Page{shown.height, shown.width}},
                    .quarter_turns = (4 - rotation) % 4};
    layer.page.hyphenates =
        mentions(text_of(document_->get_producer()) + text_of(document_->get_creator()), {"TeX", "dvipdf", "Typst"});
    const double smallest = 3.2 * std::min(shown.width, shown.height) / 595;
    for (const auto& box : boxes) {
        const auto text = box.text();
        // Poppler runs an icon into the word that it touches.
        const std::string font = box.get_font_name(has_second_glyph(box) ? 1 : 0);
        const std::string first_font = box.get_font_name();
        const bool after_icon =
            first_font != font && (layout::is_icon_font(first_font) || layout::is_dingbat_font(first_font));
        const std::string raw = text_of(text, after_icon ? 1 : 0);
        const Rect rect = turned(box.bbox(), layer.quarter_turns, shown);
        if (text.empty() || !std::isfinite(rect.area())) {
            continue;
        }
        layout::PlacedWord word{meaning_of(raw, font), rect, style_named(font, fonts_)};
        if (box.rotation() != rotation) {
            layer.page.sideways += box.get_font_size() < smallest ? "" : word.text + ' ';
            continue;
        }
        const double size = true_size(box, rect, text.size());
        if (size < std::min(smallest, 3.2) ||
            (text.size() > 3 && rect.width() < 0.2 * smallest * static_cast<double>(text.size()))) {
            layer.tiny_words += layout::words_without_accents(word.text).empty() ? 0 : 1;
            continue;
        }
        if (!layout::is_icon_font(font) && !layout::is_dingbat_font(font)) {
            const auto lost = std::ranges::count_if(
                text, [](auto unit) { return unit < 0x20 || (unit >= 0xE000 && unit < 0xF900) || unit == 0xFFFD; });
            layer.unmapped += static_cast<int>(lost);
            word.confidence = word.text.find("\uFFFD") != std::string::npos ? 0 : word.confidence;
        }
        word.box = one_em_high(rect, size);
        word.style.size = layout::measure(size * 10);
        layer.page.words.push_back(std::move(word));
    }
    return layer;
}

poppler::image PdfFile::render(int index, double dpi, bool colour, const Rect& area) const {
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    renderer.set_image_format(colour ? poppler::image::format_argb32 : poppler::image::format_gray8);
    const std::unique_ptr<poppler::page> opened(document_->create_page(index));
    const auto pixels = [&](double points) { return area.area() > 0 ? static_cast<int>(points * dpi / 72) : -1; };
    auto image = renderer.render_page(opened.get(), dpi, dpi, pixels(area.left), pixels(area.top), pixels(area.width()),
                                      pixels(area.height()));
    if (!image.is_valid()) {
        throw damaged("PDF");
    }
    return image;
}

}  // namespace rolecall::pdf
