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
#include "documents/layout/directions.hpp"
#include "documents/parse_error.hpp"
#include "documents/pdf/icon_fonts.hpp"
#include "documents/pdf/lost_letters.hpp"

namespace rolecall::pdf {
namespace {

using layout::Rect;

/// ustring::to_utf8 opens an iconv for every call.
std::string text_of(const poppler::ustring& text) {
    const auto size = static_cast<std::int32_t>(text.size());
    return to_utf8(icu::UnicodeString(reinterpret_cast<const char16_t*>(text.data()), size));
}

bool mentions(std::string_view name, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](auto part) { return name.find(part) != std::string_view::npos; });
}

/// Poppler gives a font's name and no weight. The capitals are TeX's families.
Font font_named(std::string_view name, std::map<std::string, int>& families) {
    const std::string family(family_of(name));
    name.remove_prefix(name.size() > 7 && name[6] == '+' ? 7 : 0);
    const layout::Style style{
        .bold = mentions(
            name, {"Bold", "bold", "Black", "Heavy", "Demi", "-Medi", "-Bd", "CMBX", "CMB10", "SFBX", "SSBX", "SFSX"}),
        .italic =
            mentions(name, {"Ital", "-ital", "Obli", "-It", "BoldIt", "CMTI", "CMSL", "SFTI", "BXTI", "CMSSI", "SFSI"}),
        .font = layout::measure(families.try_emplace(family, static_cast<int>(families.size()) + 1).first->second)};
    return {style, layout::is_icon_font(name), layout::is_dingbat_font(name), mentions(name, {"Symbol"})};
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
    void add(double claimed, std::u32string_view text, const Rect& rect) {
        auto& [width, letters] = seen_[claimed];
        for (const auto letter : text) {
            letters += letter >= 'a' && letter <= 'z' ? 0.5 : 0.62;
        }
        width += rect.width();
    }

    double of(double claimed, bool is_named) const {
        const auto& [width, ems] = seen_.at(claimed);
        const double by_width = width / std::max(ems, 0.5);
        const double ratio = claimed / by_width;
        const bool is_sure = ems > 4;
        const bool is_wrong =
            is_named ? ratio < 0.25 || ratio > (is_sure ? 1.75 : 6) : is_sure || ratio < 0.5 || ratio > 1.6;
        return is_wrong ? by_width : claimed;
    }

private:
    std::map<double, std::pair<double, double>> seen_;
};

/// get_font_name does not check its index, and one glyph may give several characters.
bool has_second_glyph(const poppler::text_box& box) {
    return box.char_bbox(1).height() != 0;
}

ListedWord listed_word(const poppler::text_box& box, double flatness) {
    const auto rect = box.bbox();
    ListedWord word{layout::code_points(text_of(box.text())),
                    {rect.left(), rect.top() * flatness, rect.right(), rect.bottom() * flatness}};
    if (word.text.empty()) {
        return word;
    }
    word.first_font = box.get_font_name();
    word.font = has_second_glyph(box) ? box.get_font_name(1) : word.first_font;
    // Arabic's lam and alef are one glyph, whose two halves come in the order of reading among letters that do not.
    for (auto at = word.text.find(U'\u0644'); at < word.text.size() - 1; at = word.text.find(U'\u0644', at + 1)) {
        if (std::u32string_view(U"\u0622\u0623\u0625\u0627").find(word.text[at + 1]) != std::u32string_view::npos &&
            std::abs(box.char_bbox(at).width() - box.char_bbox(at + 1).width()) < 0.01) {
            std::swap(word.text[at], word.text[at + 1]);
            ++at;
        }
    }
    // An unmapped glyph without width is a control, and no lost letter.
    for (std::size_t at = word.text.size(); at-- > 0 && word.text.size() > 1;) {
        if (is_unmapped(word.text[at]) && box.char_bbox(at).width() < 0.1 * word.box.height() && box.rotation() == 0) {
            word.text.erase(at, 1);
        }
    }
    return word;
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

/// What the program that wrote a file is known to do.
struct Maker {
    bool is_tex = false;
    bool is_quartz = false;
};

/// The word's characters, with its lost letters marked.
std::string written_text(const ListedWord& word, const Font& font, Maker maker, bool is_in_text_font) {
    std::u32string codes = word.text;
    if (maker.is_tex && word.font.empty()) {
        codes = layout::code_points(from_tex_encoding(layout::utf8(codes)));
    } else if (maker.is_quartz && mentions(word.font, {"Calibri", "Carlito", "Lato"})) {
        codes = with_false_signs_marked(codes);
    }
    if (!font.is_pictures()) {
        codes = with_lost_letters_marked(codes, is_in_text_font && !font.is_symbols);
    }
    return layout::in_logical_order(layout::utf8(codes));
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

TextLayer PdfFile::text_layer(int index, double flatness) {
    const Page shown = page(index);
    const auto boxes =
        std::unique_ptr<poppler::page>(document_->create_page(index))->text_list(poppler::page::text_list_include_font);
    const int rotation = main_rotation(boxes);
    TextLayer layer{.page = {rotation % 2 == 0 ? shown : Page{shown.height, shown.width}},
                    .quarter_turns = (4 - rotation) % 4};
    const std::string names = text_of(document_->get_producer()) + text_of(document_->get_creator());
    const Maker maker{mentions(names, {"TeX", "dvipdf", "dvips"}), mentions(names, {"Quartz"})};
    layer.page.hyphenates = maker.is_tex || mentions(names, {"Typst"});
    const double smallest = 3.2 * std::min({shown.width, shown.height, 900}) / 595;
    std::vector<ListedWord> listed;
    Sizes sizes;
    for (const auto& box : boxes) {
        const ListedWord& word = listed.emplace_back(listed_word(box, flatness));
        sizes.add(box.get_font_size() * flatness, word.text, turned(word.box, shown, 0, (4 - box.rotation()) % 4));
    }
    const auto text_fonts = text_fonts_of(listed);
    icon_fonts_.merge(icon_fonts_of(listed, text_fonts));
    const auto face_of = [&](const std::string& name) {
        Font face = font(name);
        face.is_icons = face.is_icons || (icon_fonts_.contains(name) && !text_fonts.contains(name));
        return face;
    };
    for (std::size_t at = 0; at < boxes.size(); ++at) {
        ListedWord& each = listed[at];
        const Rect rect = turned(each.box, shown, 0, layer.quarter_turns);
        if (each.text.empty() || !std::isfinite(rect.area())) {
            continue;
        }
        const double claimed = boxes[at].get_font_size() * flatness;
        const double size = sizes.of(claimed, !each.font.empty());
        const bool is_tiny = size < smallest || is_squeezed(rect, each.text.size(), smallest);
        const Font face = face_of(each.font.empty() ? std::to_string(claimed) : each.font);
        if (each.first_font != each.font && !face.is_pictures() && face_of(each.first_font).is_pictures()) {
            each.text.erase(0, 1);
        }
        layout::PlacedWord word{meaning_of(written_text(each, face, maker, text_fonts.contains(each.font)), face),
                                one_em_high(rect, size, claimed), face.style};
        word.style.size = layout::measure(size * 10);
        word.confidence = has_lost_letters(word.text) ? 0 : word.confidence;
        if (is_tiny) {
            layer.tiny_words += layout::words_without_accents(word.text).empty() ? 0 : 1;
            layer.tiny.push_back(std::move(word));
        } else if (boxes[at].rotation() != rotation) {
            layer.page.sideways += word.text.empty() ? "" : word.text + ' ';
        } else {
            layer.unmapped += face.is_pictures() ? 0 : static_cast<int>(std::ranges::count_if(each.text, is_unmapped));
            layer.page.words.push_back(std::move(word));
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
