// Follows a page's drawing operators just far enough to tell a Canvas what is painted where.
#pragma once

#include <vector>

#include "documents/pdf/canvas.hpp"
#include "documents/pdf/qpdf.hpp"

namespace rolecall::pdf {

/// An operator that shows text which no reader should get.
struct Unseen {
    enum class Why { invisible, white, watermark };

    QPDFObjectHandle owner;  ///< The page or form in whose contents it is.
    std::size_t begin = 0;   ///< Its bytes there, with its operands.
    std::size_t end = 0;
    std::size_t letters = 0;
    Rect box;
    Why why{};
};

struct Contents {
    Drawing drawing;
    std::vector<Unseen> unseen;
    std::size_t visible_letters = 0;
};

Contents follow_contents(QPDFPageObjectHelper& page, std::size_t& unpacked);

}  // namespace rolecall::pdf
