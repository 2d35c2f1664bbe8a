// Pictures of text in Word and HTML files.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "documents/layout/page_words.hpp"

namespace rolecall::markup {

struct EmbeddedPicture {
    std::string bytes{};  ///< Empty for one that the file only links to.
    double width = 0;     ///< As it is shown, in points; 0 where the picture's own size decides.
    double height = 0;
    std::array<double, 4> cropped{};  ///< The shares that are cut off its left, top, right and bottom.
    bool may_be_an_entry = false;     ///< It stands by itself within a section.
};

/// Gives no words for a picture without text. Throws a ParseError for one that it cannot decode.
using ReadPicture = std::function<layout::PageWords(const EmbeddedPicture& picture)>;

class Pictures {
public:
    Pictures(ReadPicture read, Document& document) : read_(std::move(read)), document_(&document) {}

    /// Counts a picture that may hold text and cannot be read. One that `is_at_top` is then taken for a letterhead.
    layout::Lines lines_of(const EmbeddedPicture& picture, bool is_at_top);

    /// Where the pictures are of numbered pages.
    std::vector<int> missing_pages() const;

private:
    ReadPicture read_;
    Document* document_;
    std::vector<layout::PageWords> pages_;
    int opened_ = 0;
};

}  // namespace rolecall::markup
