#include "documents/ocr/print.hpp"

#include <cmath>
#include <numeric>

#include "documents/ocr/straighten.hpp"

namespace rolecall::ocr {

void wipe(const Picture& picture, const layout::Rect& box) {
    pixRasterop(picture, static_cast<int>(box.left) - 3, static_cast<int>(box.top) - 3,
                static_cast<int>(box.width()) + 6, static_cast<int>(box.height()) + 6, PIX_SET, nullptr, 0, 0);
}

std::vector<layout::Rect> unread_print(const Picture& rest, int page_width) {
    const Picture letters(pixCreate(rest.width(), rest.height(), 1));
    for (const auto& [x, y, shape] : blobs_of(Picture(pixThresholdToBinary(rest, ink_level + 25)))) {
        if (shape.height() > page_width / 220 && shape.height() < page_width / 12 &&
            shape.width() < 6 * shape.height()) {
            pixRasterop(letters, x, y, shape.width(), shape.height(), PIX_PAINT, shape, 0, 0);
        }
    }
    std::vector<layout::Rect> rows;
    for (const auto& [x, y, shape] : blobs_of(Picture(pixDilateBrick(nullptr, letters, page_width / 75 + 1, 1)))) {
        if (shape.width() > 2.5 * shape.height() && shape.width() > page_width / 35) {
            rows.push_back({static_cast<double>(x), static_cast<double>(y), static_cast<double>(x + shape.width()),
                            static_cast<double>(y + shape.height())});
        }
    }
    return rows;
}

std::vector<layout::Rect> wipe_rules(const Picture& page, double scale) {
    const Picture bits(pixThresholdToBinary(page, ink_level + 25));
    const int length = static_cast<int>(std::lround(page_points / scale)) / 16;
    std::vector<layout::Rect> rules;
    for (const bool across : {true, false}) {
        const Picture strokes(pixOpenCompBrickDwa(nullptr, bits, across ? length : 1, across ? 1 : length));
        for (const auto& [x, y, shape] : blobs_of(Picture(pixDilateBrick(nullptr, strokes, 3, 3)))) {
            // Small blurred words run together too, but into something lower than a bar and thicker than a rule.
            const int thickness = shape.count() / std::max(shape.width(), shape.height());
            const bool is_bar = thickness < length / 5 && shape.count() * 10 > shape.width() * shape.height() * 9;
            const bool is_rule = thickness < 9 && std::max(shape.width(), shape.height()) > (across ? 2 : 1) * length;
            if (!is_bar && !is_rule) {
                continue;
            }
            pixSetMaskedGeneral(page, shape, 255, x, y);
            const layout::Rect box{x * scale, y * scale, (x + shape.width()) * scale, (y + shape.height()) * scale};
            rules.push_back(across ? layout::Rect{box.left, box.middle(), box.right, box.middle()}
                                   : layout::Rect{box.centre(), box.top, box.centre(), box.bottom});
        }
    }
    return rules;
}

int blank_row_near_top(const Picture& page) {
    constexpr int clear_rows = 12;
    constexpr int specks = 3;
    const Picture bits(pixThresholdToBinary(page, ink_level));
    std::vector<int> ink(static_cast<std::size_t>(page.height()));
    for (int y = 0; y < page.height(); ++y) {
        pixCountPixelsInRow(bits, y, &ink[static_cast<std::size_t>(y)], nullptr);
    }
    const double all = std::accumulate(ink.begin(), ink.end(), 0.0);
    double above = 0;
    int clear = 0;
    for (int y = 0; y < page.height() && above < 0.5 * all; ++y) {
        above += ink[static_cast<std::size_t>(y)];
        clear = ink[static_cast<std::size_t>(y)] <= specks ? clear + 1 : 0;
        if (clear >= clear_rows && above > 0.2 * all) {
            return y - clear_rows / 2;
        }
    }
    return 0;
}

}  // namespace rolecall::ocr
