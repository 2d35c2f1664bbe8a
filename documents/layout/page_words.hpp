// What a PDF's text layer, OCR and a text file all reduce to: words with their places on a page.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "documents/document.hpp"
#include "documents/layout/lines.hpp"

namespace rolecall::layout {

/// In points from the top left of the upright page.
struct Rect {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    double width() const { return right - left; }
    double height() const { return bottom - top; }
    double area() const { return std::max(width(), 0.0) * std::max(height(), 0.0); }
    double centre() const { return (left + right) / 2; }
    double middle() const { return (top + bottom) / 2; }
};

inline Rect around(const Rect& a, const Rect& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

inline Box measured(const Rect& rect) {
    return {measure(rect.left), measure(rect.top), measure(rect.right), measure(rect.bottom)};
}

/// Its width or height is negative where the two do not meet.
inline Rect common(const Rect& a, const Rect& b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// After quarter turns [from, to), clockwise, of a page that was `page` before any.
inline Rect turned(Rect box, const Page& page, int from, int to) {
    for (int turn = from; turn < to; ++turn) {
        const double height = turn % 2 == 0 ? page.height : page.width;
        box = {height - box.bottom, box.left, height - box.top, box.right};
    }
    return box;
}

inline bool share_a_row(const Rect& a, const Rect& b) {
    return common(a, b).height() >= 0.45 * std::min(a.height(), b.height());
}

/// The value that this share of the values lie below; 0 of none.
inline double quantile(std::vector<double> values, double share) {
    if (values.empty()) {
        return 0;
    }
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1) + 0.25);
    std::ranges::nth_element(values, at);
    return *at;
}

struct PlacedWord {
    std::string text;  ///< Empty for an icon, which parts its neighbours and is not read.
    Rect box;          ///< One em high, whatever its letters.
    Style style{};
    int confidence = sure;
    bool after_tab = false;
};

/// Adds words that are left out of a page's lines. Those that follow closely on one another make one passage.
void add_passages(const std::vector<PlacedWord>& words, int page, bool is_struck, Document& document);

struct PageWords {
    Page page;
    std::vector<PlacedWord> words{};
    std::vector<Rect> rules{};        ///< Lines across or down the page, such as a table's borders.
    std::vector<Rect> overlines{};    ///< Those that are known to be drawn over text.
    std::vector<Rect> pale_rules{};   ///< Those that are known to be paler than print, or painted over.
    std::string sideways{};           ///< Text that runs up or down the page.
    bool has_dropped_phrase = false;  ///< A picture's few words were left out, as they may be a logo.
    bool hyphenates = false;          ///< Set by a program that breaks words at line ends unasked, as TeX does.
    bool has_margins = true;  ///< A text file has none, so where a line ends says nothing about whether it wrapped.
};

}  // namespace rolecall::layout
