#pragma once

#include <compare>
#include <cstddef>

#include "documents/document.hpp"

namespace rolecall {

/// How a range of a line is set. Things of one kind look alike throughout a CV.
struct TextStyle {
    int size = 0;  ///< Half points.
    bool bold = false;
    bool italic = false;
    bool capitals = false;
    int heading = 0;

    auto operator<=>(const TextStyle&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

TextStyle style_of(const Line& line, std::size_t begin, std::size_t end);

/// Near enough, as the sizes that OCR measures vary from line to line.
bool is_same_size(const TextStyle& a, const TextStyle& b);

}  // namespace rolecall
