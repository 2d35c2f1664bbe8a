// What one file may cost. Past any of these it is refused as too_large, before the work is done.
#pragma once

#include <cstddef>
#include <cstdint>

namespace rolecall {

inline constexpr std::uintmax_t max_file_bytes = 50'000'000;
inline constexpr int max_pages = 50;
inline constexpr std::int64_t max_pixels = 100'000'000;        ///< Of one picture.
inline constexpr std::size_t max_unpacked_bytes = 40'000'000;  ///< Of a Word file's XML, or a PDF's page contents.
inline constexpr std::size_t max_text_bytes = 600'000;         ///< Twice what the most pages hold.
inline constexpr int max_nesting = 200;                        ///< Of XML elements and style rules.
inline constexpr int max_html_nesting = 2500;                  ///< A tag that is never closed nests all after it.
inline constexpr std::size_t max_container_parts = 10'000;     ///< Of one message, or one archive other than zip.
inline constexpr int max_container_depth = 10;                 ///< Of messages and archives within each other.

}  // namespace rolecall
