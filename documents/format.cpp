#include "documents/format.hpp"

#include <array>

namespace rolecall {

Format format_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    struct Signature {
        Format format;
        std::string_view mark;
        std::size_t offset = 0;
    };
    constexpr auto signatures = std::to_array<Signature>({
        {Format::zip, "PK\3\4"},
        {Format::ole, "\xD0\xCF\x11\xE0"},
        {Format::rtf, "{\\rtf"},
        {Format::png, "\x89PNG"},
        {Format::jpeg, "\xFF\xD8\xFF"},
        {Format::webp, "WEBPVP8", 8},
        {Format::tiff, "II*\0"sv},
        {Format::tiff, "MM\0*"sv},
        {Format::heic, "ftyphei", 4},
        {Format::heic, "ftypmif1", 4},
        // gzip, bzip2, xz, Zstandard, 7-Zip, RAR and tar.
        {Format::archive, "\x1F\x8B"},
        {Format::archive, "1AY&SY", 4},
        {Format::archive, "\xFD\x37zXZ"},
        {Format::archive, "\x28\xB5\x2F\xFD"},
        {Format::archive, "7z\xBC\xAF"},
        {Format::archive, "Rar!\x1A"},
        {Format::archive, "ustar\0"sv, 257},
        {Format::archive, "ustar  \0"sv, 257},
    });
    for (const auto& [format, mark, offset] : signatures) {
        if (bytes.size() > offset && bytes.substr(offset).starts_with(mark)) {
            return format;
        }
    }
    // PDF viewers allow a kilobyte of anything before the header, and web servers do put things there.
    return bytes.substr(0, 1024).find("%PDF-") != std::string_view::npos ? Format::pdf : Format::text;
}

}  // namespace rolecall
