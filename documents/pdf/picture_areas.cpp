#include "documents/pdf/picture_areas.hpp"

#include "documents/picture_sizes.hpp"

namespace rolecall::pdf {
namespace {

/// Printer drivers cut a picture into strips, and each letter that is drawn as a shape is a piece of its own.
std::vector<Rect> joined_pieces(const std::vector<Rect>& areas, double reach) {
    constexpr std::size_t most_areas = 200;
    std::vector<Rect> joined;
    for (Rect area : areas) {
        for (bool has_grown = joined.size() < most_areas; has_grown;) {
            has_grown = std::erase_if(joined, [&](const Rect& other) {
                            const Rect shared = common(area, other);
                            const bool meets = shared.width() > -reach && shared.height() > -reach;
                            area = meets ? around(area, other) : area;
                            return meets;
                        }) > 0;
        }
        joined.push_back(area);
    }
    return joined;
}

/// The tallest band of a picture that has no words on it. Text is set over backgrounds, so where that is less than half
/// the picture is taken for one, and the band is empty.
Rect bare_part(const Rect& picture, const layout::PageWords& page) {
    std::vector<Rect> over;
    double covered = 0;
    for (const auto& word : page.words) {
        if (const Rect shared = common(word.box, picture); shared.area() > 0) {
            over.push_back(shared);
            covered += shared.area();
        }
    }
    if (covered <= 0.02 * picture.area()) {
        return picture;
    }
    std::ranges::sort(over, {}, &Rect::top);
    over.push_back({.top = picture.bottom});
    Rect band;
    double top = picture.top;
    for (const auto& word : over) {
        band = word.top - top > band.height() ? Rect{picture.left, top, picture.right, word.top} : band;
        top = std::max(top, word.bottom);
    }
    return band.height() > 0.5 * picture.height() ? band : Rect{};
}

}  // namespace

std::vector<Rect> pictures_to_read(const layout::PageWords& page, const Drawing& drawing) {
    constexpr double tallest_line = 40;
    constexpr std::size_t segments_of_a_line = 200;
    const Rect whole{0, 0, static_cast<double>(page.page.width), static_cast<double>(page.page.height)};
    const auto is_empty = [](const Rect& area) { return area.area() <= 0; };
    const auto is_too_small = [](const Rect& area) { return !may_hold_text(area.width(), area.height()); };
    std::vector<Rect> pictures;
    pictures.reserve(drawing.pictures.size());
    for (const auto& picture : drawing.pictures) {
        pictures.push_back(bare_part(common(picture, whole), page));
    }
    std::erase_if(pictures, is_empty);
    pictures = joined_pieces(pictures, 1);
    if (drawing.outline_segments >= segments_of_a_line) {
        auto letters = drawing.outlines;
        std::erase_if(
            letters, [&](const Rect& area) { return area.height() > tallest_line || is_empty(bare_part(area, page)); });
        // Letters of few strokes, such as L and t, are not among the outlines.
        constexpr double plain_letters = 24;
        for (const auto& area : joined_pieces(letters, plain_letters * 2 / 3)) {
            if (!is_too_small(area)) {
                pictures.push_back(common(
                    {area.left - plain_letters, area.top - 2, area.right + plain_letters, area.bottom + 2}, whole));
            }
        }
    }
    std::erase_if(pictures, is_too_small);
    return pictures;
}

}  // namespace rolecall::pdf
