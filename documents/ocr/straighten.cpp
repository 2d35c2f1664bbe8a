#include "documents/ocr/straighten.hpp"

#include <tesseract/baseapi.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "documents/installation.hpp"
#include "documents/ocr/sheet.hpp"

namespace rolecall::ocr {
namespace {

constexpr int reduction = 4;  // Backgrounds are estimated at this fraction of the size.

/// Scaled so that its shorter side lies between the two, and its area within reason.
Picture sized(const Picture& grey, float least, float most) {
    constexpr float most_pixels = 24e6F;
    const auto shorter = static_cast<float>(std::min(grey.width(), grey.height()));
    const auto longer = static_cast<float>(std::max(grey.width(), grey.height()));
    const float scale = std::min(
        {std::clamp(shorter, least, most) / shorter, std::sqrt(most_pixels / shorter / longer), 16000 / longer});
    if (std::abs(scale - 1) < 0.05F) {
        return grey;
    }
    return Picture(scale < 0.7F ? pixScaleAreaMap(grey, scale, scale) : pixScaleGrayLI(grey, scale, scale));
}

/// Whether the marks on a dark blob are lighter than it, as on a banner, and not darker, as in a shadow.
bool has_light_print(const Blob& blob, const Picture& small, const Picture& ground) {
    const Picture inner(pixConvert1To8(nullptr, Picture(pixErodeBrick(nullptr, blob.shape, 3, 3)), 0, 1));
    int lighter = 0;
    int darker = 0;
    for (int y = 0; y < inner.height(); ++y) {
        for (int x = 0; x < inner.width(); ++x) {
            const int difference =
                inner.at(x, y) * (small.at(blob.x + x, blob.y + y) - ground.at(blob.x + x, blob.y + y));
            lighter += difference > 35 ? 1 : 0;
            darker += difference < -30 ? 1 : 0;
        }
    }
    return lighter > 2 * darker + 8;
}

/// The banners and rails that have light text.
std::optional<Picture> banners_of(const Picture& grey) {
    const Picture small(pixScaleByIntSampling(grey, reduction));
    const Picture ground(pixRankFilterGray(small, 25, 9, 0.5F));
    const int white = grey_at_rank(small, 0.98F);
    const Picture banners(pixCreate(small.width(), small.height(), 1));
    // At the darker level, a banner comes apart from a shadow that falls across it.
    for (const int percent : {70, 40}) {
        for (auto& blob : blobs_of(Picture(pixThresholdToBinary(ground, white * percent / 100)))) {
            // Where large letters crowd a banner, they leave holes and notches in it.
            blob.shape = Picture(pixFillClosedBorders(Picture(pixCloseSafeBrick(nullptr, blob.shape, 31, 9)), 4));
            const int width = blob.shape.width();
            const int height = blob.shape.height();
            if (width >= 35 && height >= 7 && has_light_print(blob, small, ground)) {
                pixRasterop(banners, blob.x, blob.y, width, height, PIX_PAINT, blob.shape, 0, 0);
            }
        }
    }
    if (banners.count() == 0) {
        return std::nullopt;
    }
    // Its true edges lie where its own shade ends, or the lines next to it would be spoilt.
    const Picture level(pixErodeGray(ground, 61, 9));
    // Beside a darker band or photo, a tall one keeps its own shade.
    const Picture within(pixThresholdToBinary(ground, white * 55 / 100));
    pixAnd(within, within, banners);
    pixCombineMasked(level, ground, Picture(pixOpenBrick(nullptr, within, 1, 25)));
    pixAddConstantGray(level, 40);
    const Picture near(pixExpandReplicate(Picture(pixDilateBrick(nullptr, banners, 61, 7)), reduction));
    const Picture levels(pixExpandReplicate(level, reduction));
    Picture solid(pixVarThresholdToBinary(Picture(pixResizeToMatch(grey, levels, 0, 0)), levels));
    pixAnd(solid, solid, near);
    // Its margins, without the letters that touch it.
    solid = Picture(pixOr(nullptr, Picture(pixOpenBrickDwa(nullptr, solid, 40, 3)),
                          Picture(pixOpenBrickDwa(nullptr, solid, 9, 15))));
    // The strokes of a large bold name are solid too, but not so long.
    solid = Picture(pixSelectBySize(solid, 120, 0, 8, L_SELECT_WIDTH, L_SELECT_IF_GTE, nullptr));
    return Picture(pixFillClosedBorders(Picture(pixCloseBrickDwa(nullptr, solid, 40, 3)), 4));
}

/// Divides by the paper's own shade, and stretches what is left.
Picture evenly_lit(const Picture& grey) {
    const Picture small(pixScaleAreaMap(grey, 1.0F / reduction, 1.0F / reduction));
    const Picture shade(pixCloseGray(small, 11, 11));
    // A tinted band is lower than large letters are thick, but much longer.
    pixMinOrMax(shade, shade, Picture(pixCloseGray(small, 51, 5)), L_CHOOSE_MIN);
    const Picture paper(pixScaleGray4xLI(Picture(pixAddContinuedBorder(shade, 1, 1, 1, 1))));
    Picture even(pixCreateTemplate(grey));
    for (int y = 0, width = grey.width(); y < grey.height(); ++y) {
        for (int x = 0; x < width; ++x) {
            even.set(x, y,
                     std::min((grey.at(x, y) + 8) * 255 / (paper.at(x + reduction / 2, y + reduction / 2) + 8), 255));
        }
    }
    // A page with nothing on it must not have its grain stretched into letters.
    const int darkest = std::min(grey_at_rank(even, 0.002F), 170);
    pixGammaTRC(even, even, 0.8F, darkest, 255 - (255 - darkest) / 12);
    return even;
}

/// Grey dates and pale names are brought up to the black of the text around them, or they would not count as ink.
void darken_pale_print(const Picture& even) {
    constexpr int faintest_print = 50;
    constexpr int most_gain = 3;
    const Picture darkest(pixErodeGray(Picture(pixScaleGrayMinMax(even, reduction, reduction, L_CHOOSE_MIN)), 5, 5));
    for (int y = 0, width = darkest.width() * reduction; y < darkest.height() * reduction; ++y) {
        for (int x = 0; x < width; ++x) {
            if (const int depth = 255 - darkest.at(x / reduction, y / reduction);
                depth >= faintest_print && depth < 190) {
                even.set(x, y, 255 - (255 - even.at(x, y)) * 190 / std::max(depth, 190 / most_gain));
            }
        }
    }
}

/// In degrees, and how sharply the lines then stand out.
std::pair<float, float> skew_of(const Picture& bits) {
    float angle = 0;
    float confidence = 0;
    float score = 0;
    pixFindSkewSweepAndSearchScore(bits, &angle, &confidence, &score, 8, 2, 0, 20, 1, 0.02F);
    return {confidence > 1.5F ? angle : 0, score};
}

/// Clockwise, by Latin ascenders, where they leave no doubt.
std::optional<int> quarter_turns_by_ascenders(const Picture& bits, float least_evidence) {
    float up = 0;
    float left = 0;
    pixOrientDetect(bits, &up, &left, 0, 0);
    if (std::max(std::abs(up), std::abs(left)) <=
        std::max(least_evidence, 2 * std::min(std::abs(up), std::abs(left)))) {
        return std::nullopt;
    }
    const int if_positive = std::abs(up) > std::abs(left) ? 0 : 1;
    return if_positive + ((if_positive == 0 ? up : left) > 0 ? 0 : 2);
}

/// Clockwise. The quickest test comes first: a part of the page, then the whole, then Tesseract's.
int quarter_turns_to_upright(const Picture& grey) {
    const Picture bits(pixThresholdToBinary(grey, ink_level - 30));
    const Picture part(pixRemoveBorderGeneral(bits, 0, bits.width() / 4, bits.height() / 4, bits.height() * 2 / 5));
    for (const auto& [picture, least_evidence] : {std::pair{part, 6.0F}, std::pair{bits, 4.0F}}) {
        if (const auto turns = quarter_turns_by_ascenders(picture, least_evidence)) {
            return *turns;
        }
    }
    const auto data = find_ocr_data("osd");
    tesseract::TessBaseAPI detector;
    if (bits.count() < 2000 || !data || detector.Init(data->c_str(), "osd", tesseract::OEM_TESSERACT_ONLY) != 0) {
        return 0;
    }
    detector.SetImage(bits);
    detector.SetSourceResolution(200);
    int degrees = 0;
    float confidence = 0;
    return detector.DetectOrientationScript(&degrees, &confidence, nullptr, nullptr) && confidence > 1
               ? (360 - degrees) % 360 / 90
               : 0;
}

}  // namespace

int grey_at_rank(const Picture& grey, float rank) {
    float value = 0;
    pixGetRankValueMasked(grey, nullptr, 0, 0, 2, rank, &value, nullptr);
    return static_cast<int>(value);
}

Picture deskewed(const Picture& grey) {
    const Picture bits(pixThresholdToBinary(grey, ink_level));
    const auto [across, across_score] = skew_of(bits);
    const auto [down, down_score] = skew_of(Picture(pixRotate90(bits, 1)));
    const float angle = across_score >= down_score ? across : down;
    if (std::abs(angle) < 0.08F) {
        return grey;
    }
    // Given its size, pixRotate makes room for the corners.
    const int grow = std::abs(angle) > 3 ? 1 : 0;
    return Picture(pixRotate(grey, angle * std::numbers::pi_v<float> / 180, L_ROTATE_AREA_MAP, L_BRING_IN_WHITE,
                             grow * grey.width(), grow * grey.height()));
}

Picture dark_on_white(const Picture& grey) {
    Picture even = evenly_lit(grey);
    if (const auto banners = banners_of(grey)) {
        pixSetMasked(even, Picture(pixDilateBrickDwa(nullptr, *banners, 7, 7)), 255);
        const Picture negative(pixInvert(nullptr, grey));
        pixCombineMasked(even, evenly_lit(negative), Picture(pixErodeBrickDwa(nullptr, *banners, 5, 5)));
    }
    darken_pale_print(even);
    return even;
}

Picture straighten(const Picture& grey) {
    constexpr int least_side = 16;
    const Picture bounded = sized(grey, 0, 2800);
    if (std::min(bounded.width(), bounded.height()) < least_side) {
        return Picture(pixInvert(nullptr, Picture(pixCreate(least_side, least_side, 8))));
    }
    const Picture sheet = sized(crop_to_sheet(sized(bounded, 600, 2800)), least_page_width, 1750);
    const Picture level = deskewed(dark_on_white(sheet));
    return Picture(pixRotateOrth(level, quarter_turns_to_upright(level)));
}

}  // namespace rolecall::ocr
