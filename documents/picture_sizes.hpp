#pragma once

namespace rolecall {

inline constexpr double narrowest_text_picture = 80;

/// By its size on the page, in points. Icons, rules, most logos and most portraits are passed over unopened.
inline bool may_hold_text(double width, double height) {
    const bool is_a_line = width >= narrowest_text_picture && width >= 5 * height;
    const bool is_portrait = width < 180 && width < 1.15 * height && height < 1.7 * width;
    return height >= 7 && (is_a_line || (width >= 120 && !is_portrait));
}

}  // namespace rolecall
