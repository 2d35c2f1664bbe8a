#include "documents/pdf/path.hpp"

namespace rolecall::pdf {
namespace {

constexpr double palest_rule = 0.97;
constexpr std::size_t fewest_segments_of_a_letter = 8;
/// In points, of a hollow bullet.
constexpr double tallest_ring = 7;

}  // namespace

void Path::include(const Rect& part) {
    box_ = box_ ? around(*box_, part) : part;
}

void Path::add_rectangle(const Rect& rectangle) {
    is_one_rectangle_ = !box_;
    parts_.push_back(rectangle);
    include(rectangle);
}

void Path::start_segment() {
    is_one_rectangle_ = false;
    ++segments_;
}

void Path::move_to(const Rect& point) {
    pen_ = point;
    include(point);
}

void Path::line_to(const Rect& point) {
    parts_.push_back(around(pen_, point));
    move_to(point);
}

void Path::fill(Canvas& canvas, const Rect& clip, double opacity, Shade shade) const {
    if (!box_ || opacity <= 0) {
        return;
    }
    const Rect shown = common(*box_, clip);
    if (shade.value_or(0) < palest_rule) {
        for (const auto& part : segments_ > 0 ? std::vector{shown} : parts_) {
            canvas.rule(part, shade);
        }
    }
    canvas.paint({.box = shown, .shade = shade, .solid = is_one_rectangle_ && opacity == 1});
    if (segments_ >= fewest_segments_of_a_letter) {
        canvas.drawing.outlines.push_back(shown);
        canvas.drawing.outline_segments += segments_;
    }
}

void Path::stroke(Canvas& canvas, const Rect& clip, double opacity, Shade shade, double width) const {
    if (!box_ || opacity <= 0) {
        return;
    }
    // A broad, light stroke is a marker's, however strong its colour.
    const Shade seen = width >= 2 && shade > 0.55 ? Shade(1) : shade;
    for (const auto& part : parts_) {
        const auto& [left, top, right, bottom] = part;
        if (segments_ > 0 || part.area() == 0) {
            // A line that is drawn by hand is not quite level.
            const bool slants = part.height() >= 2.5 && part.height() < 10 && part.width() > 10 * part.height();
            canvas.rule(slants ? Rect{left, part.middle(), right, part.middle()} : part, seen);
            continue;
        }
        canvas.rule({left, top, right, top});
        canvas.rule({left, bottom, right, bottom});
        canvas.rule({left, top, left, bottom});
        canvas.rule({right, top, right, bottom});
    }
    if (const Rect shown = common(*box_, clip); shown.height() < tallest_ring) {
        canvas.paint({shown});
    }
}

}  // namespace rolecall::pdf
