// A PDF as poppler sees it: words and pixels. Pages count from 0.
#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "documents/layout/page_words.hpp"

namespace poppler {
class document;
class image;
}  // namespace poppler

namespace rolecall::pdf {

struct TextLayer {
    layout::PageWords page;
    int quarter_turns = 0;  ///< Clockwise, that set its text upright. The words' boxes have had them.
    int tiny_words = 0;     ///< Too small to read, and left out.
    int unmapped = 0;       ///< Characters that their font gives no meaning.
    std::vector<layout::PlacedWord> tiny{};
};

/// What a font's name says of it.
struct Font {
    layout::Style style;
    bool is_icons = false;
    bool is_dingbats = false;
    bool is_symbols = false;

    bool is_pictures() const { return is_icons || is_dingbats; }
};

enum class Colours { grey, all };

class PdfFile {
public:
    /// The bytes must outlive it. Throws a ParseError for a file that is locked, damaged or too long.
    explicit PdfFile(std::string_view bytes);
    ~PdfFile();

    int pages() const;

    /// Its size as it is shown.
    Page page(int index) const;

    /// `flatness` undoes that of a flattened_copy.
    TextLayer text_layer(int index, double flatness = 1);

    /// `area` is in points; an empty one is the whole page.
    poppler::image render(int index, double dpi, Colours colours, const layout::Rect& area = {}) const;

private:
    const Font& font(const std::string& name);
    std::unique_ptr<poppler::document> document_;
    std::map<std::string, Font> fonts_;
    std::map<std::string, int> families_;
    std::set<std::string> icon_fonts_;  ///< Found by their use.
};

}  // namespace rolecall::pdf
