#include "documents/pdf/actual_text.hpp"

#include <cmath>

namespace rolecall::pdf {

/// Empty spans take their place, for the file's own operators to end.
void MarkedSpans::close_at(std::size_t place, std::size_t spans) {
    std::string operators;
    for (std::size_t count = 0; count < 2 * spans; ++count) {
        operators += count < spans ? " EMC " : " /Span BMC ";
    }
    (*mends_)[owner_].emplace(place, operators);
}

void MarkedSpans::begin(std::size_t place, std::optional<std::size_t> letters) {
    ++depth_;
    if (letters) {
        drop_actual_text();
        open_ = Span{.begin = place, .depth = depth_, .letters = *letters};
    }
}

void MarkedSpans::end() {
    if (open_ && open_->depth == depth_) {
        // Far more text than glyphs is not what a person sees.
        if (open_->glyph_bytes > 0 && open_->letters > 2 * open_->glyph_bytes + 16) {
            drop_actual_text();
        } else if (open_->has_changed) {
            close_at(open_->last_show, open_->depth_at_show - depth_ + 1);
        }
        open_.reset();
    }
    depth_ -= depth_ > 0 ? 1 : 0;
}

void MarkedSpans::show(std::size_t place, FontUse* font, std::string_view glyphs, double baseline) {
    // Poppler would spread the text over one line. A mark may stand a little above or below its letter.
    constexpr double same_line = 7;
    if (open_ && open_->glyph_bytes > 0 && std::abs(baseline - open_->baseline) > same_line) {
        drop_actual_text();
    }
    if (open_) {
        open_->glyph_bytes += glyphs.size();
        open_->last_show = place;
        open_->depth_at_show = depth_;
        open_->baseline = baseline;
        open_->has_changed = false;
        open_->glyphs.emplace_back(font, glyphs);
    } else if (font != nullptr) {
        font->note(glyphs);
    }
}

void MarkedSpans::change_state() {
    if (open_) {
        open_->has_changed = open_->glyph_bytes > 0;
    }
}

void MarkedSpans::drop_actual_text() {
    if (!open_) {
        return;
    }
    close_at(open_->begin, 1);
    for (const auto& [font, glyphs] : open_->glyphs) {
        if (font != nullptr) {
            font->note(glyphs);
        }
    }
    open_.reset();
}

}  // namespace rolecall::pdf
