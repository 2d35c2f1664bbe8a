// Leptonica's pictures, owned, and the picture formats decoded into them.
#pragma once

#include <leptonica/allheaders.h>

#include <memory>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "documents/format.hpp"

namespace rolecall::ocr {

class Picture {
public:
    /// Takes what a Leptonica function returned. Given sound arguments, those fail only for want of memory.
    explicit Picture(Pix* pix) : pix_(pix, [](Pix* owned) { pixDestroy(&owned); }) {
        if (pix == nullptr) {
            throw std::bad_alloc();
        }
    }

    operator Pix*() const { return pix_.get(); }
    int width() const { return pixGetWidth(*this); }
    int height() const { return pixGetHeight(*this); }

    /// Of a grey picture.
    int at(int x, int y) const { return GET_DATA_BYTE(row(y), x); }
    void set(int x, int y, int grey) const { SET_DATA_BYTE(row(y), x, grey); }

    /// Of a black and white one.
    int count() const;

private:
    l_uint32* row(int y) const { return data_ + y * words_per_row_; }

    std::shared_ptr<Pix> pix_;
    l_uint32* data_ = pixGetData(pix_.get());
    std::ptrdiff_t words_per_row_ = pixGetWpl(pix_.get());
};

/// A connected part of a black and white picture.
struct Blob {
    int x = 0;
    int y = 0;
    Picture shape;
};

std::vector<Blob> blobs_of(const Picture& bits);

/// 1, but for TIFF. Throws a ParseError past the limit.
int count_pages(std::string_view bytes);

/// A page (from 0) in grey, turned as its EXIF data says. Throws a ParseError.
Picture decode_page(std::string_view bytes, int index);

std::string to_jpeg(const Picture& picture, int longer_side);

}  // namespace rolecall::ocr
