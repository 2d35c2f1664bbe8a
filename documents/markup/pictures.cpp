#include "documents/markup/pictures.hpp"

#include "documents/layout/layout.hpp"
#include "documents/limits.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {

layout::Lines Pictures::lines_of(const EmbeddedPicture& picture, bool is_at_top) {
    std::optional<layout::PageWords> seen;
    try {
        if (!picture.bytes.empty() && ++opened_ <= max_pages) {
            seen = read_(picture);
        }
    } catch (const ParseError& error) {
        if (error.fault == ParseFault::missing_program) {
            throw;
        }
    }
    if (!seen) {
        const auto reaches = [&](double side, double least) {
            return side > 0 ? side >= least : picture.may_be_an_entry;
        };
        const bool has_room_for_a_job = reaches(picture.width, 200) && reaches(picture.height, is_at_top ? 200 : 24);
        document_->unread_pictures += has_room_for_a_job ? 1 : 0;
        return {};
    }
    document_->unread_pictures += seen->page.reads_badly || (seen->has_dropped_phrase && !is_at_top) ? 1 : 0;
    if (seen->words.empty()) {
        return {};
    }
    pages_.push_back(*seen);
    Document own;
    layout::lay_out({std::move(*seen)}, own);
    document_->struck_words += own.struck_words;
    constexpr int columns_to_a_picture = 200;
    for (auto& line : own.lines) {
        line.box.reset();
        line.column += line.column == 0 ? 0 : opened_ * columns_to_a_picture;
    }
    return std::move(own.lines);
}

std::vector<int> Pictures::missing_pages() const {
    Document all;
    layout::lay_out(pages_, all);
    return all.missing_pages;
}

}  // namespace rolecall::markup
