#include "documents/ocr/sheet.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace rolecall::ocr {
namespace {

constexpr float thumbnail_side = 500;

struct Point {
    float x = 0;
    float y = 0;
};

/// Clockwise from the top left.
using Corners = std::array<Point, 4>;
using Points = std::unique_ptr<Pta, decltype([](Pta* points) { ptaDestroy(&points); })>;

Points points_of(const Corners& corners, float scale) {
    Points points(ptaCreate(4));
    for (const auto& corner : corners) {
        ptaAddPt(points.get(), corner.x * scale, corner.y * scale);
    }
    return points;
}

float distance(Point a, Point b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

float area_of(const Corners& c) {
    return ((c[2].x - c[0].x) * (c[3].y - c[1].y) - (c[2].y - c[0].y) * (c[3].x - c[1].x)) / 2;
}

Corners corners_of(const Blob& blob) {
    constexpr Corners directions{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    const Points pixels(ptaGetBoundaryPixels(blob.shape, L_BOUNDARY_FG));
    Corners corners;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        float furthest = -1e9F;
        for (int at = 0; at < ptaGetCount(pixels.get()); ++at) {
            Point point;
            ptaGetPt(pixels.get(), at, &point.x, &point.y);
            if (const float reach = point.x * directions.at(corner).x + point.y * directions.at(corner).y;
                reach > furthest) {
                furthest = reach;
                corners.at(corner) = {point.x + static_cast<float>(blob.x), point.y + static_cast<float>(blob.y)};
            }
        }
    }
    return corners;
}

/// Thin marks that are much darker or lighter than what is around them.
Picture print_of(const Picture& small) {
    Picture marks(pixMinOrMax(nullptr, Picture(pixTophat(small, 3, 3, L_TOPHAT_BLACK)),
                              Picture(pixTophat(small, 3, 3, L_TOPHAT_WHITE)), L_CHOOSE_MAX));
    marks = Picture(pixThresholdToBinary(marks, 36));
    pixInvert(marks, marks);
    return marks;
}

/// The largest part of `region`, if it has four straight sides, some margin around it and all the print.
std::optional<Corners> as_sheet(const Picture& region, const Picture& print) {
    const auto blobs = blobs_of(region);
    const auto largest = std::ranges::max_element(blobs, {}, [](const Blob& blob) { return blob.shape.count(); });
    if (largest == blobs.end()) {
        return std::nullopt;
    }
    const Corners corners = corners_of(*largest);
    const Picture filled(pixFillClosedBorders(largest->shape, 4));
    const float share = area_of(corners) / static_cast<float>(region.width() * region.height());
    if (share < 0.2F || share > 0.95F || std::abs(static_cast<float>(filled.count()) / area_of(corners) - 1) > 0.06F) {
        return std::nullopt;
    }
    const Picture inside(pixCreateTemplate(region));
    pixRasterop(inside, largest->x, largest->y, filled.width(), filled.height(), PIX_SRC, filled, 0, 0);
    const Picture outside(pixSubtract(nullptr, print, Picture(pixDilateBrick(nullptr, inside, 11, 11))));
    return outside.count() * 100 <= print.count() ? std::optional(corners) : std::nullopt;
}

/// A sheet that banners and rails cut up: the large even regions that do not reach the picture's edge, put together.
Picture inner_parts(const Picture& even) {
    const Picture parts(pixCreateTemplate(even));
    for (const auto& [x, y, shape] : blobs_of(Picture(pixRemoveBorderConnComps(even, 8)))) {
        if (shape.count() * 250 > even.width() * even.height()) {
            pixRasterop(parts, x, y, shape.width(), shape.height(), PIX_PAINT, shape, 0, 0);
        }
    }
    return Picture(pixCloseSafeBrick(nullptr, parts, 25, 25));
}

std::optional<Corners> find_sheet(const Picture& small) {
    // With the print closed over, the sheet is a region without edges.
    const Picture blank(pixBlockconv(Picture(pixCloseGray(small, 7, 7)), 1, 1));
    const Picture slope(
        pixSubtractGray(nullptr, Picture(pixDilateGray(blank, 3, 3)), Picture(pixErodeGray(blank, 3, 3))));
    const Picture print = print_of(small);
    // The weaker edges tell a sheet from a pale desk; the stronger ones alone pass over a shadow.
    for (const int edge : {14, 7, 28}) {
        const Picture even(pixThresholdToBinary(slope, edge));
        if (const auto corners = as_sheet(even, print)) {
            return corners;
        }
        if (const auto corners = as_sheet(inner_parts(even), print)) {
            return corners;
        }
    }
    return std::nullopt;
}

}  // namespace

Picture crop_to_sheet(const Picture& grey) {
    const float scale = static_cast<float>(std::max(grey.width(), grey.height())) / thumbnail_side;
    const auto corners = find_sheet(Picture(pixScaleAreaMap(grey, 1 / scale, 1 / scale)));
    if (!corners) {
        return grey;
    }
    const auto& [top_left, top_right, bottom_right, bottom_left] = *corners;
    const float width = std::min(std::max(distance(top_left, top_right), distance(bottom_left, bottom_right)) * scale,
                                 static_cast<float>(grey.width()));
    const float height = std::min(std::max(distance(top_left, bottom_left), distance(top_right, bottom_right)) * scale,
                                  static_cast<float>(grey.height()));
    const auto upright = points_of({{{0, 0}, {width, 0}, {width, height}, {0, height}}}, 1);
    const Picture warped(pixProjectivePtaGray(grey, upright.get(), points_of(*corners, scale).get(), 255));
    return Picture(pixRemoveBorderGeneral(warped, 0, grey.width() - static_cast<int>(width), 0,
                                          grey.height() - static_cast<int>(height)));
}

}  // namespace rolecall::ocr
