// Follows a page's drawing operators just far enough to tell a Canvas what is painted where.
#pragma once

#include <vector>

#include "documents/pdf/canvas.hpp"
#include "documents/pdf/character_maps.hpp"
#include "documents/pdf/copies.hpp"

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

/// What is gathered over all of a file's pages.
struct FileNotes {
    FontUses fonts;
    Insertions mends;  ///< Without which poppler misreads the file.
    std::size_t unpacked = 0;
};

Contents follow_contents(QPDFPageObjectHelper& page, FileNotes& notes);

}  // namespace rolecall::pdf
