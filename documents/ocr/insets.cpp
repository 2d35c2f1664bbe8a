#include "documents/ocr/insets.hpp"

#include <cmath>
#include <optional>

#include "documents/layout/cues.hpp"
#include "documents/ocr/straighten.hpp"

namespace rolecall::ocr {
namespace {

// Pixels to a point.
constexpr double glance_scale = 1.5;
constexpr double reading_scale = 3;

constexpr int inset_margin = 24;  // Pixels.

// Lengths of print, in heights of its own line. One is about two letters.
constexpr double shortest_row = 4;
constexpr double longest_logo = 10;
constexpr double longest_slogan = 22;

/// Print stands on an even ground, which the texture of a photograph lacks.
bool has_even_ground(const Picture& grey, const Blob& row) {
    const int height = row.shape.height();
    std::vector<double> greys;
    for (int y = std::max(row.y - height / 2, 0); y < std::min(row.y + height * 3 / 2, grey.height()); ++y) {
        for (int x = row.x; x < row.x + row.shape.width(); x += 2) {
            greys.push_back(grey.at(x, y));
        }
    }
    const auto share_near = [&](double rank) {
        const double ground = layout::quantile(greys, rank);
        const auto near = std::ranges::count_if(greys, [&](double each) { return std::abs(each - ground) <= 9; });
        return static_cast<double>(near) / static_cast<double>(greys.size());
    };
    return std::max(share_near(0.25), share_near(0.75)) > 0.4;
}

/// Letters and words differ in width, as the dots of a rating do not.
bool has_uneven_marks(const Picture& ink, const Blob& row) {
    const Picture marks(pixCreateTemplate(row.shape));
    pixRasterop(marks, 0, 0, marks.width(), marks.height(), PIX_SRC, ink, row.x, row.y);
    std::vector<double> widths;
    for (const auto& mark : blobs_of(marks)) {
        widths.push_back(mark.shape.width());
    }
    return widths.size() >= 3 && layout::quantile(widths, 1) > 1.4 * layout::quantile(widths, 0) + 1;
}

/// Thin marks that are darker (L_TOPHAT_BLACK) or lighter than what is around them.
Picture strokes_of(const Picture& grey, int kind) {
    constexpr int thickest_stroke = 9;
    constexpr int least_depth = 28;
    const Picture depth(pixTophat(grey, thickest_stroke, thickest_stroke, kind));
    return Picture(pixInvert(nullptr, Picture(pixThresholdToBinary(depth, least_depth))));
}

/// A photographed sheet may lie askew or on its side, so that no rows show.
bool is_written_paper(const Picture& grey, int fewest_letters) {
    int marks = 0;
    pixCountConnComp(strokes_of(grey, L_TOPHAT_BLACK), 8, &marks);
    return marks >= fewest_letters && grey_at_rank(grey, 0.5F) > 140;
}

/// What stands out from a picture that is mostly of one grey. Blur leaves print no thin strokes, but its words remain.
std::optional<Picture> smudges_of(const Picture& grey) {
    constexpr int least_depth = 25;
    const int ground = grey_at_rank(grey, 0.5F);
    const Picture depth(pixCreateTemplate(grey));
    pixSetAllArbitrary(depth, static_cast<l_uint32>(ground));
    const Picture apart(pixAbsDifference(Picture(pixBlockconv(grey, 1, 1)), depth));
    const int deepest = grey_at_rank(apart, 0.998F);
    if (grey_at_rank(apart, 0.5F) > 5 || deepest < least_depth) {
        return std::nullopt;
    }
    return Picture(pixInvert(nullptr, Picture(pixThresholdToBinary(apart, deepest * 11 / 20))));
}

/// Of the rows of marks that look like print, and pass the test.
double length_of_rows(const Picture& marks, const auto& test) {
    // Borders would tie the rows together.
    const Picture ink(pixSubtract(nullptr, marks, Picture(pixOpenBrick(nullptr, marks, 1, 45))));
    pixSubtract(ink, ink,
                Picture(pixSubtract(nullptr, Picture(pixOpenBrick(nullptr, marks, 60, 1)),
                                    Picture(pixOpenBrick(nullptr, marks, 1, 4)))));
    double length = 0;
    for (const auto& row : blobs_of(Picture(pixCloseSafeBrick(nullptr, ink, 17, 1)))) {
        const double heights = static_cast<double>(row.shape.width()) / row.shape.height();
        const bool is_print = row.shape.height() >= 5 && row.shape.height() <= 45 && heights >= shortest_row &&
                              row.shape.count() * 3 > row.shape.width() * row.shape.height();
        length += is_print && has_uneven_marks(ink, row) && test(row) ? heights : 0;
    }
    return length;
}

/// The length of all rows of print, dark or light, however blurred.
double length_of_print(const Picture& grey) {
    const auto smudges = smudges_of(grey);
    double longest = smudges ? length_of_rows(*smudges, [](const Blob& /*row*/) { return true; }) : 0;
    for (const int kind : {L_TOPHAT_BLACK, L_TOPHAT_WHITE}) {
        longest = std::max(longest, length_of_rows(strokes_of(grey, kind),
                                                   [&](const Blob& row) { return has_even_ground(grey, row); }));
    }
    return longest;
}

/// The search for a skew needs more pixels than a glance at a few lines has.
Picture levelled(const Picture& glance) {
    if (glance.height() > 300) {
        return deskewed(glance);
    }
    return Picture(pixScaleAreaMap2(deskewed(padded(Picture(pixScaleGray2xLI(glance))))));
}

std::ptrdiff_t count_legible(const std::vector<layout::PlacedWord>& words) {
    constexpr int legible = 70;
    return std::ranges::count_if(words,
                                 [](const auto& word) { return word.confidence >= legible && word.text.size() > 2; });
}

/// More than a name and a motto.
bool says_something(const std::vector<layout::PlacedWord>& words) {
    std::string text;
    for (const auto& word : words) {
        text += word.text + ' ';
    }
    const auto count = count_legible(words);
    return count >= 5 || (count >= 1 && (layout::date_shape(text).points >= 2 ||
                                         text.find('.', text.find('@')) != std::string::npos));
}

void move_and_scale(layout::PageWords& page, double shift, double factor) {
    const auto place = [&](layout::Rect& box) {
        box = {(box.left + shift) * factor, (box.top + shift) * factor, (box.right + shift) * factor,
               (box.bottom + shift) * factor};
    };
    for (auto& word : page.words) {
        place(word.box);
        word.style.size = layout::measure(word.style.size * factor);
    }
    std::ranges::for_each(page.rules, place);
}

}  // namespace

Picture padded(const Picture& grey) {
    const Picture light = grey_at_rank(grey, 0.5F) < 110 ? Picture(pixInvert(nullptr, grey)) : grey;
    return Picture(pixAddBorder(light, inset_margin, static_cast<l_uint32>(grey_at_rank(light, 0.7F))));
}

layout::PageWords read_inset(const AtScale& at_scale, double width, double height, Recogniser& recogniser) {
    // A picture that is larger than a page is shown smaller.
    const double shrink = std::min({1.0, 900 / std::min(width, height), 4000 / std::max(width, height)});
    const Picture glance = at_scale(glance_scale * shrink);
    double print = length_of_print(glance);
    const bool may_be_askew = print < longest_slogan && is_written_paper(glance, 20);
    const double level_print = may_be_askew ? length_of_print(levelled(glance)) : 0;
    const bool is_askew = level_print > 1.5 * print;
    print = std::max(print, level_print);
    const bool is_sheet = std::min(width, height) >= 300 && std::max(width, height) >= 420;
    if (print < longest_logo && !(is_sheet && is_written_paper(glance, 150))) {
        return {};
    }
    layout::PageWords seen;
    if (is_sheet) {
        seen = recogniser.read(straighten(at_scale(4 * shrink)));
        move_and_scale(seen, 0, std::min(width / seen.page.width, height / seen.page.height));
    } else {
        const double scale = reading_scale * shrink;
        const Picture even = dark_on_white(padded(at_scale(scale)));
        seen = recogniser.read(is_askew ? deskewed(even) : even, 1 / scale);
        move_and_scale(seen, -inset_margin / scale, 1);
    }
    seen.page.width = layout::measure(width);
    seen.page.height = layout::measure(height);
    if (!says_something(seen.words)) {
        seen.page.reads_badly = print > longest_slogan;
        seen.has_dropped_phrase = count_legible(seen.words) >= 3 && width > 2.5 * height;
        seen.words.clear();
        seen.rules.clear();
    }
    return seen;
}

}  // namespace rolecall::ocr
