// A path of a page's drawing, as far as its box and its straight parts.
#pragma once

#include <optional>
#include <vector>

#include "documents/pdf/canvas.hpp"

namespace rolecall::pdf {

class Path {
public:
    void add_rectangle(const Rect& rectangle);

    /// A segment's points follow, each as an empty Rect. A curve's count as moves.
    void start_segment();
    void move_to(const Rect& point);
    void line_to(const Rect& point);

    /// Empty for a path without points.
    const std::optional<Rect>& box() const { return box_; }

    void fill(Canvas& canvas, const Rect& clip, double opacity, Shade shade) const;
    void stroke(Canvas& canvas, const Rect& clip, double opacity, Shade shade, double width) const;

private:
    void include(const Rect& part);

    std::optional<Rect> box_;
    std::vector<Rect> parts_;  ///< Its straight lines and rectangles.
    Rect pen_;
    bool is_one_rectangle_ = false;
    std::size_t segments_ = 0;
};

}  // namespace rolecall::pdf
