// A span of a page's contents may give the text that its glyphs stand for (ActualText). Poppler sets that text where
// the span ends, in the font and place then in force. Where those have been restored already, as Apple's programs do
// it, the text is misplaced, and text_list follows a null font. So such a span is made to end at its last glyph.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "documents/pdf/character_maps.hpp"
#include "documents/pdf/copies.hpp"

namespace rolecall::pdf {

/// The marked spans of one page's or form's contents. Places are the ends of operators.
class MarkedSpans {
public:
    MarkedSpans(const QPDFObjectHandle& owner, Insertions& mends) : owner_(owner.getObjGen()), mends_(&mends) {}

    /// `letters` is the length of its actual text, if it has any.
    void begin(std::size_t place, std::optional<std::size_t> letters);
    void end();

    /// Notes the glyphs in their font, unless actual text stands for them. `baseline` is on the page.
    void show(std::size_t place, FontUse* font, std::string_view glyphs, double baseline);

    /// The font or a matrix changes.
    void change_state();

    /// Lets the glyphs of an open span speak for themselves.
    void drop_actual_text();

private:
    struct Span {
        std::size_t begin = 0;
        std::size_t depth = 0;
        std::size_t letters = 0;
        std::size_t glyph_bytes = 0;
        std::size_t last_show = 0;
        std::size_t depth_at_show = 0;
        double baseline = 0;
        bool has_changed = false;
        std::vector<std::pair<FontUse*, std::string>> glyphs{};
    };

    void close_at(std::size_t place, std::size_t spans);

    QPDFObjGen owner_;
    Insertions* mends_;
    std::size_t depth_ = 0;
    std::optional<Span> open_;
};

}  // namespace rolecall::pdf
