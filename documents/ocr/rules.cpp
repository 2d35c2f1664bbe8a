#include "documents/ocr/rules.hpp"

#include <cmath>

#include "documents/ocr/straighten.hpp"

namespace rolecall::ocr {
namespace {

/// Small blurred words run together into strokes too, but those have more ink above and below them.
bool stands_clear(const Picture& bits, const Blob& stroke) {
    constexpr int margin = 3;
    const Picture inside(pixAddBorder(stroke.shape, margin, 0));
    const Picture outside(pixInvert(nullptr, inside));
    pixRasterop(outside, 0, 0, outside.width(), outside.height(), PIX_MASK, bits, stroke.x - margin, stroke.y - margin);
    return outside.count() * 2 < std::max(inside.width(), inside.height());
}

/// An underline without the parts that letters cross: cut there, a g would be a sure a.
Picture between_letters(const Picture& bits, const Blob& rule, int thickness) {
    const int margin = thickness + 2;
    const Picture inside(pixAddBorder(rule.shape, margin, 0));
    const Picture outside(pixInvert(nullptr, inside));
    pixRasterop(outside, 0, 0, outside.width(), outside.height(), PIX_MASK, bits, rule.x - margin, rule.y - margin);
    if (outside.count() < rule.shape.width()) {
        return rule.shape;  // Too little print runs along it: what crosses it may be two lines that touch.
    }
    const Picture crossed(pixCloseBrick(nullptr, Picture(pixDilateBrick(nullptr, outside, 3, 1)), 1, margin));
    return Picture(pixRemoveBorder(Picture(pixSubtract(nullptr, inside, crossed)), margin));
}

}  // namespace

std::vector<layout::Rect> wipe_rules(const Picture& page, double scale) {
    const Picture bits(pixThresholdToBinary(page, ink_level + 25));
    const int length = static_cast<int>(std::lround(page_points / scale)) / 16;
    std::vector<layout::Rect> rules;
    for (const bool across : {true, false}) {
        const Picture strokes(pixOpenCompBrickDwa(nullptr, bits, across ? length : 1, across ? 1 : length));
        for (const auto& [x, y, shape] : blobs_of(Picture(pixDilateBrick(nullptr, strokes, 3, 3)))) {
            const int thickness = shape.count() / std::max(shape.width(), shape.height());
            const bool is_bar = thickness < length / 5 && shape.count() * 10 > shape.width() * shape.height() * 9 &&
                                stands_clear(bits, {x, y, shape});
            const bool is_rule = thickness < 9 && std::max(shape.width(), shape.height()) > (across ? 2 : 1) * length;
            if (!is_bar && !is_rule) {
                continue;
            }
            const bool may_underline = across && thickness < 9;
            pixSetMaskedGeneral(page, may_underline ? between_letters(bits, {x, y, shape}, thickness) : shape, 255, x,
                                y);
            const layout::Rect box{x * scale, y * scale, (x + shape.width()) * scale, (y + shape.height()) * scale};
            rules.push_back(across ? layout::Rect{box.left, box.middle(), box.right, box.middle()}
                                   : layout::Rect{box.centre(), box.top, box.centre(), box.bottom});
        }
    }
    return rules;
}

}  // namespace rolecall::ocr
