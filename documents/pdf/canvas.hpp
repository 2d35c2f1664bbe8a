// What a page paints, in order, and so which of its text can be trusted to show. Poppler lists a page's words without
// their colours, and rendering every page to look would double the cost of reading it. So most text is cleared here,
// and only the rest is rendered.
#pragma once

#include <optional>
#include <vector>

#include "documents/layout/page_words.hpp"

namespace rolecall::pdf {

using layout::Rect;

/// From 0 for black to 1 for white. Empty for a picture, a pattern or an ink that only rendering can tell.
using Shade = std::optional<double>;

struct Drawing {
    std::vector<Rect> unsure_areas;  ///< Where there is text that only a rendering can vouch for.
    std::vector<Rect> rules;
    std::vector<Rect> overlines;  ///< Rules that are drawn through earlier text.
    std::vector<Rect> pale_rules;
    std::vector<Rect> dots;  ///< Small marks: browsers draw a list's bullets and do not write them.
    std::vector<Rect> pictures;
    std::vector<Rect> outlines;  ///< Filled shapes of many strokes, as letters are when they are drawn.
    std::size_t outline_segments = 0;
    std::vector<Rect> outlined_text;  ///< The outlines that have invisible text over them.
};

struct Shape {
    Rect box;
    Shade shade{};
    bool solid = false;  ///< It is opaque, and is all of its box.
};

class Canvas {
public:
    void paint(const Shape& shape);

    /// Notes a stroke or fill, if it is a line across or down the page.
    void rule(const Rect& box, Shade shade = {});

    /// Notes text that is estimated to fill `box`. False where it is sure not to show: white on bare paper, or
    /// of the very shade of its ground.
    bool write(const Rect& box, Shade shade);

    Drawing drawing;

private:
    std::vector<Shape> shapes_;
    std::vector<Rect> cleared_;
};

}  // namespace rolecall::pdf
