#include "documents/parse_error.hpp"

namespace rolecall {

void check_pages(std::size_t pages) {
    if (pages > max_pages) {
        throw too_large(fmt::format("more than {} pages", max_pages));
    }
}

void check_pixels(std::int64_t width, std::int64_t height) {
    if (width * height > max_pixels) {
        throw too_large(fmt::format("a picture of more than {} megapixels", max_pixels / 1'000'000));
    }
}

void check_unpacked(std::size_t bytes) {
    if (bytes > max_unpacked_bytes) {
        throw too_large(fmt::format("more than {} MB of content when unpacked", max_unpacked_bytes / 1'000'000));
    }
}

void check_text(std::size_t bytes) {
    if (bytes > max_text_bytes) {
        throw too_large(fmt::format("more than {} kB of text", max_text_bytes / 1000));
    }
}

void check_nesting(int depth, int most) {
    if (depth > most) {
        throw too_large(fmt::format("elements nested more than {} deep", most));
    }
}

}  // namespace rolecall
