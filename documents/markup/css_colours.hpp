// CSS colours, as far as how light they are. Values are in lower case.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace rolecall::markup {

struct Colour {
    double shade = 0;  ///< From 0 for black to 1 for white.
    double opacity = 1;

    double over(double ground) const { return shade * opacity + ground * (1 - opacity); }
};

/// Empty for what is no colour, or one that is not understood.
std::optional<Colour> css_colour(std::string_view value);

/// The shade of a background that is laid over another. Empty for a picture, and for what is not understood.
std::optional<double> css_ground(std::string_view background, std::optional<double> below);

/// Split at any of `separators` outside brackets and quotes, trimmed, and without empty parts.
std::vector<std::string_view> css_parts(std::string_view value, std::string_view separators);

}  // namespace rolecall::markup
