#include "documents/pdf/canvas.hpp"

#include <cmath>

namespace rolecall::pdf {
namespace {

constexpr double plain_contrast = 0.2;
constexpr double no_contrast = 0.04;

/// Past this many, comparing each with each would cost more than rendering.
constexpr std::size_t most_shapes = 600;
constexpr std::size_t most_rules = 2000;
constexpr std::size_t most_cleared = 4000;

}  // namespace

void Canvas::paint(const Shape& shape) {
    const Rect& box = shape.box;
    const bool is_mark = box.width() > 1.5 && box.width() < 7 && std::abs(box.width() - box.height()) < 0.6;
    if (is_mark && shape.shade.value_or(0) < 0.9) {
        drawing.dots.push_back(box);
    }
    if (box.height() < 2.5 || box.width() < 2.5) {
        return;
    }
    if (shapes_.size() >= most_shapes) {
        shapes_.back() = {around(shapes_.back().box, box)};
        drawing.unsure_areas.insert(drawing.unsure_areas.end(), cleared_.begin(), cleared_.end());
        cleared_.clear();
        return;
    }
    shapes_.push_back(shape);
    // A heading's own ground often blanks out the rule behind it.
    for (const auto& rule : drawing.rules) {
        const bool is_covered =
            shape.solid && rule.top > box.top && rule.bottom < box.bottom && common(rule, box).width() > 6;
        if (is_covered && drawing.pale_rules.size() < most_rules) {
            drawing.pale_rules.push_back(common(rule, box));
        }
    }
    std::erase_if(cleared_, [&](const Rect& text) {
        const Rect covered = common(text, box);
        const bool may_be_covered = covered.height() > 0.8 * text.height() && covered.width() > text.height();
        if (may_be_covered) {
            drawing.unsure_areas.push_back(text);
        }
        return may_be_covered;
    });
}

void Canvas::rule(const Rect& box, Shade shade) {
    const auto [thickness, length] = std::minmax({box.width(), box.height()});
    if (thickness >= 0 && thickness < 2.5 && length > 6 && drawing.rules.size() < most_rules) {
        drawing.rules.push_back(box);
        const auto is_crossed = [&](const Rect& text) {
            return std::abs(box.middle() - text.middle()) < 0.3 * text.height() &&
                   common(box, text).width() > text.height();
        };
        if (std::ranges::any_of(cleared_, is_crossed)) {
            drawing.overlines.push_back(box);
        } else if (shade.value_or(0) > 1 - plain_contrast) {
            drawing.pale_rules.push_back(box);
        }
    }
}

bool Canvas::write(const Rect& box, Shade shade) {
    const auto contrasts = [&](Shade behind) {
        return shade && behind && std::abs(*shade - *behind) >= plain_contrast;
    };
    bool is_clear = true;
    bool on_paper = true;
    bool on_white = true;
    bool is_first = true;
    for (auto shape = shapes_.rbegin(); shape != shapes_.rend() && on_paper; ++shape) {
        const Rect shared = common(box, shape->box);
        if (shared.width() <= 0 || shared.height() < 0.3 * box.height()) {
            continue;
        }
        const bool is_on_top = std::exchange(is_first, false);
        if (is_on_top && shape->solid && shade && shade == shape->shade && shared.area() > 0.99 * box.area()) {
            return false;
        }
        on_white = on_white && shape->shade.value_or(0) > 1 - no_contrast;
        is_clear = is_clear && contrasts(shape->shade);
        // The text's width is a guess, so what lies under its start is taken to lie under all of it.
        on_paper = !shape->solid || shape->box.left > box.left + 0.5 || shared.height() < 0.8 * box.height();
    }
    if (on_white && shade.value_or(0) > 1 - no_contrast) {
        return false;
    }
    is_clear = is_clear && (!on_paper || contrasts(1)) && cleared_.size() < most_cleared;
    // Browsers place each glyph by itself.
    auto& list = is_clear ? cleared_ : drawing.unsure_areas;
    if (!list.empty() && list.back().top == box.top && common(list.back(), box).width() > -box.height()) {
        list.back() = around(list.back(), box);
    } else {
        list.push_back(box);
    }
    return true;
}

}  // namespace rolecall::pdf
