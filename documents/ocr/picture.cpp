#include "documents/ocr/picture.hpp"

#include <libexif/exif-data.h>
#include <libheif/heif_cxx.h>

#include <algorithm>
#include <array>

#include "documents/limits.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::ocr {
namespace {

const l_uint8* data_of(std::string_view bytes) {
    return reinterpret_cast<const l_uint8*>(bytes.data());
}

Picture decoded(Pix* pix) {
    if (pix == nullptr) {
        throw damaged("picture");
    }
    return Picture(pix);
}

/// libheif turns the picture itself.
Picture decode_heic(std::string_view bytes) {
    try {
        heif::Context context;
        context.read_from_memory_without_copy(bytes.data(), bytes.size());
        auto handle = context.get_primary_image_handle();
        check_pixels(handle.get_width(), handle.get_height());
        const auto image = handle.decode_image(heif_colorspace_YCbCr, heif_chroma_420);
        int stride = 0;
        const auto* luma = image.get_plane(heif_channel_Y, &stride);
        const int spare_bits = image.get_bits_per_pixel_range(heif_channel_Y) - 8;
        Picture grey(pixCreate(image.get_width(heif_channel_Y), image.get_height(heif_channel_Y), 8));
        for (int y = 0; y < grey.height(); ++y, luma += stride) {
            for (int x = 0, width = grey.width(); x < width; ++x) {
                grey.set(x, y,
                         spare_bits > 0 ? reinterpret_cast<const std::uint16_t*>(luma)[x] >> spare_bits : luma[x]);
            }
        }
        return grey;
    } catch (const heif::Error&) {
        throw damaged("picture");
    }
}

Picture turned_by_exif(Picture picture, std::string_view bytes) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(
        exif_data_new_from_data(data_of(bytes), static_cast<unsigned>(bytes.size())), exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int code =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
    if (code < 2 || code > 8) {
        return picture;
    }
    constexpr std::array quarter_turns{0, 0, 0, 2, 2, 1, 1, 3, 3};
    Picture turned(pixRotateOrth(picture, quarter_turns.at(static_cast<std::size_t>(code))));
    const bool is_mirrored = code == 2 || code == 4 || code == 5 || code == 7;
    return is_mirrored ? Picture(pixFlipLR(nullptr, turned)) : turned;
}

Picture read_page(std::string_view bytes, int index) {
    int width = 0;
    int height = 0;
    const bool is_tiff = format_of(bytes) == Format::tiff;
    const int failed =
        is_tiff ? readHeaderMemTiff(data_of(bytes), bytes.size(), index, &width, &height, nullptr, nullptr, nullptr,
                                    nullptr, nullptr)
                : pixReadHeaderMem(data_of(bytes), bytes.size(), nullptr, &width, &height, nullptr, nullptr, nullptr);
    if (failed != 0) {
        throw damaged("picture");
    }
    check_pixels(width, height);
    if (format_of(bytes) != Format::jpeg) {
        return decoded(is_tiff ? pixReadMemTiff(data_of(bytes), bytes.size(), index)
                               : pixReadMem(data_of(bytes), bytes.size()));
    }
    const int reduction = std::min(width, height) >= 4800 ? 2 : 1;
    return decoded(pixReadMemJpeg(data_of(bytes), bytes.size(), 0, reduction, nullptr, L_JPEG_READ_LUMINANCE));
}

}  // namespace

int Picture::count() const {
    int pixels = 0;
    pixCountPixels(*this, &pixels, nullptr);
    return pixels;
}

std::vector<Blob> blobs_of(const Picture& bits) {
    Pixa* shapes = nullptr;
    Boxa* boxes = pixConnComp(bits, &shapes, 8);
    std::vector<Blob> blobs;
    for (int at = 0; at < pixaGetCount(shapes); ++at) {
        Blob& blob = blobs.emplace_back(Blob{.shape = Picture(pixaGetPix(shapes, at, L_CLONE))});
        boxaGetBoxGeometry(boxes, at, &blob.x, &blob.y, nullptr, nullptr);
    }
    boxaDestroy(&boxes);
    pixaDestroy(&shapes);
    return blobs;
}

int count_pages(std::string_view bytes) {
    int pages = 1;
    int width = 0;
    while (format_of(bytes) == Format::tiff && readHeaderMemTiff(data_of(bytes), bytes.size(), pages, &width, &width,
                                                                 nullptr, nullptr, nullptr, nullptr, nullptr) == 0) {
        check_pages(static_cast<std::size_t>(++pages));
    }
    return pages;
}

Picture decode_page(std::string_view bytes, int index) {
    if (format_of(bytes) == Format::heic) {
        return decode_heic(bytes);
    }
    Picture picture = read_page(bytes, index);
    picture = Picture(pixRemoveColormap(picture, REMOVE_CMAP_BASED_ON_SRC));
    if (pixGetSpp(picture) == 4) {
        picture = Picture(pixRemoveAlpha(picture));
    }
    // A fax has half as many rows to the inch as columns.
    const float range =
        pixGetYRes(picture) > 0 ? static_cast<float>(pixGetXRes(picture)) / static_cast<float>(pixGetYRes(picture)) : 1;
    picture = Picture(pixConvertTo8(picture, 0));
    if (range > 1.5F && range < 2.5F) {
        picture = Picture(pixScale(picture, 1, range));
    }
    return turned_by_exif(picture, bytes);
}

std::string to_jpeg(const Picture& picture, int longer_side) {
    const float scale = std::min(
        1.0F, static_cast<float>(longer_side) / static_cast<float>(std::max(picture.width(), picture.height()) + 1));
    l_uint8* data = nullptr;
    std::size_t size = 0;
    pixWriteMemJpeg(&data, &size, Picture(pixScale(picture, scale, scale)), 85, 0);
    const std::unique_ptr<l_uint8, decltype(&lept_free)> owner(data, lept_free);
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace rolecall::ocr
