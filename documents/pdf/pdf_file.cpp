#include "documents/pdf/pdf_file.hpp"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/refusal.hpp"

namespace rolecall::pdf {
namespace {

using layout::Rect;

/// ustring::to_utf8 opens an iconv for every call.
std::string text_of(const poppler::ustring& text, std::size_t begin = 0) {
    const auto size = static_cast<std::int32_t>(text.size() - begin);
    return to_utf8(icu::UnicodeString(reinterpret_cast<const char16_t*>(text.data()) + begin, size));
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != std::string_view::npos; });
}

/// Poppler gives a font's name and no weight. The capitals are TeX's families.
Font font_named(std::string_view name, std::map<std::string, int>& families) {
    name.remove_prefix(name.size() > 7 && name[6] == '+' ? 7 : 0);
    const std::string family(name.substr(0, name.find_first_of("-,")));
    const layout::Style style{
        .bold = mentions(
            name, {"Bold", "bold", "Black", "Heavy", "Demi", "-Medi", "-Bd", "CMBX", "CMB10", "SFBX", "SSBX", "SFSX"}),
        .italic =
            mentions(name, {"Ital", "-ital", "Obli", "-It", "BoldIt", "CMTI", "CMSL", "SFTI", "BXTI", "CMSSI", "SFSI"}),
        .font = layout::measure(families.try_emplace(family, static_cast<int>(families.size()) + 1).first->second)};
    return {style, layout::is_icon_font(name), layout::is_dingbat_font(name), mentions(name, {"Symbol"})};
}

Rect turned(const poppler::rectf& box, int quarter_turns, const Page& page) {
    return layout::turned({box.left(), box.top(), box.right(), box.bottom()}, page, 0, quarter_turns);
}

/// The direction that most of a page's text runs in, in poppler's quarter turns.
int main_rotation(const std::vector<poppler::text_box>& boxes) {
    std::array<int, 4> words{};
    for (const auto& box : boxes) {
        ++words.at(static_cast<std::size_t>(box.rotation()) % 4);
    }
    return static_cast<int>(std::ranges::max_element(words) - words.begin());
}

/// A Type 3 font has no size, and poppler's guess may be twice too large or far too small. Its words' widths tell.
class Sizes {
public:
    void add(const poppler::text_box& box, const Rect& rect) {
        auto& [width, letters] = seen_[box.get_font_size()];
        for (const auto letter : box.text()) {
            letters += letter >= 'a' && letter <= 'z' ? 0.5 : 0.62;
        }
        width += rect.width();
    }

    double of(const poppler::text_box& box, bool is_named) const {
        const auto& [width, ems] = seen_.at(box.get_font_size());
        const double by_width = width / std::max(ems, 0.5);
        const double ratio = box.get_font_size() / by_width;
        const bool is_sure = ems > 4;
        const bool is_wrong =
            is_named ? ratio < 0.25 || ratio > (is_sure ? 1.75 : 6) : is_sure || ratio < 0.5 || ratio > 1.6;
        return is_wrong ? by_width : box.get_font_size();
    }

private:
    std::map<double, std::pair<double, double>> seen_;
};

/// get_font_name does not check its index, and one glyph may give several characters.
bool has_second_glyph(const poppler::text_box& box) {
    return box.char_bbox(1).height() != 0;
}

/// Fonts claim all sorts of heights. `claimed` is the size that poppler measured the box by.
Rect one_em_high(Rect rect, double size, double claimed) {
    if (size != claimed) {
        rect.top += 0.73 * rect.height() - 0.83 * size;
    } else if (rect.height() < 1.55 * size || rect.height() > 2 * size) {
        rect.top = rect.middle() - size / 2;
    }
    rect.bottom = rect.top + size;
    return rect;
}

bool is_unmapped(unsigned short unit) {
    return unit < 0x20 || (unit >= 0xE000 && unit < 0xF900) || unit == 0xFFFD;
}

/// TeX's bitmap fonts name no characters, so what comes is their place in its T1 encoding.
std::string from_tex_encoding(std::string text) {
    using Glyph = std::pair<std::string_view, std::string_view>;
    static constexpr std::array glyphs{
        Glyph{"\x10", "“"},   Glyph{"\x11", "”"},   Glyph{"\x12", "„"},  Glyph{"\x13", "«"},  Glyph{"\x14", "»"},
        Glyph{"\x15", "–"},   Glyph{"\x16", "—"},   Glyph{"\x1B", "ff"}, Glyph{"\x1C", "fi"}, Glyph{"\x1D", "fl"},
        Glyph{"\x1E", "ffi"}, Glyph{"\x1F", "ffl"}, Glyph{"÷", "œ"},     Glyph{"ÿ", "ß"}};
    for (const auto& [code, meaning] : glyphs) {
        boost::replace_all(text, code, meaning);
    }
    return text;
}

std::string meaning_of(std::string_view text, const Font& font) {
    // LaTeX templates give these as the hidden "actual text" of a link.
    for (const std::string_view scheme : {"mailto:", "tel:"}) {
        text.remove_prefix(text.size() > scheme.size() && text.starts_with(scheme) ? scheme.size() : 0);
    }
    auto codes = layout::code_points(text);
    // Some fonts give their hyphen this code. It is on the page, so it is soft only at the end of a word.
    std::replace(codes.begin(), codes.end() - (codes.size() > 1 ? 1 : 0), U'\u00AD', U'-');
    if (font.is_icons) {
        return "";
    }
    const bool is_symbol = std::ranges::all_of(codes, [](char32_t code) { return code >= 0xF020 && code <= 0xF0FF; });
    if (font.is_dingbats && !codes.empty()) {
        return std::string(is_symbol || codes[0] == U' ' ? layout::dingbat_text(codes[0]) : "•");
    }
    // OpenSymbol keeps its bullets among the private characters; other fonts keep icons there.
    std::string mended(trim(layout::mend_characters(layout::utf8(codes))));
    std::ranges::replace(mended, '\t', ' ');
    return mended.empty() && codes.size() == 1 && codes[0] >= 0xE000 && font.is_symbols ? "•" : mended;
}

bool is_squeezed(const Rect& word, std::size_t letters, double smallest_size) {
    return letters > 3 && std::max(word.width(), word.height()) < 0.2 * smallest_size * static_cast<double>(letters);
}

void add_word(TextLayer& layer, layout::PlacedWord word, const Font& font, const poppler::ustring& written) {
    layer.unmapped += font.is_pictures() ? 0 : static_cast<int>(std::ranges::count_if(written, is_unmapped));
    word.confidence = word.text.find("\uFFFD") != std::string::npos ? 0 : word.confidence;
    layer.page.words.push_back(std::move(word));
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
    const std::string maker = text_of(document_->get_producer()) + text_of(document_->get_creator());
    const bool is_by_tex = mentions(maker, {"TeX", "dvipdf", "dvips"});
    layer.page.hyphenates = is_by_tex || mentions(maker, {"Typst"});
    const double smallest = 3.2 * std::min({shown.width, shown.height, 900}) / 595;
    Sizes sizes;
    for (const auto& box : boxes) {
        sizes.add(box, turned(box.bbox(), (4 - box.rotation()) % 4, shown));
    }
    for (const auto& box : boxes) {
        const auto text = box.text();
        const Rect rect = turned(box.bbox(), layer.quarter_turns, shown);
        if (text.empty() || !std::isfinite(rect.area())) {
            continue;
        }
        // Poppler runs an icon into the word that it touches.
        const std::string name = box.get_font_name(has_second_glyph(box) ? 1 : 0);
        const Font& face = font(name.empty() ? std::to_string(box.get_font_size()) : name);
        const bool after_icon = !face.is_pictures() && font(box.get_font_name()).is_pictures();
        const double size = sizes.of(box, !name.empty());
        const std::string written = text_of(text, after_icon ? 1 : 0);
        layout::PlacedWord word{meaning_of(is_by_tex && name.empty() ? from_tex_encoding(written) : written, face),
                                one_em_high(rect, size, box.get_font_size()), face.style};
        word.style.size = layout::measure(size * 10);
        if (size < smallest || is_squeezed(rect, text.size(), smallest)) {
            layer.tiny_words += layout::words_without_accents(word.text).empty() ? 0 : 1;
        } else if (box.rotation() != rotation) {
            layer.page.sideways += word.text.empty() ? "" : word.text + ' ';
        } else {
            add_word(layer, std::move(word), face, text);
        }
    }
    return layer;
}

const Font& PdfFile::font(const std::string& name) {
    const auto found = fonts_.find(name);
    return found != fonts_.end() ? found->second : fonts_.emplace(name, font_named(name, families_)).first->second;
}

poppler::image PdfFile::render(int index, double dpi, Colours colours, const Rect& area) const {
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    renderer.set_image_format(colours == Colours::all ? poppler::image::format_argb32 : poppler::image::format_gray8);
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
