#include "documents/markup/css_colours.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include "base/text.hpp"
#include "documents/markup/paragraph.hpp"
#include "documents/shade.hpp"

namespace rolecall::markup {
namespace {

// The named colours of CSS Color 4, and its system colours for the page.
constexpr std::string_view named_colours =
    " aliceblue#f0f8ff antiquewhite#faebd7 aqua#00ffff aquamarine#7fffd4 azure#f0ffff beige#f5f5dc bisque#ffe4c4"
    " black#000000 blanchedalmond#ffebcd blue#0000ff blueviolet#8a2be2 brown#a52a2a burlywood#deb887"
    " cadetblue#5f9ea0 canvas#fff canvastext#000 chartreuse#7fff00 chocolate#d2691e coral#ff7f50"
    " cornflowerblue#6495ed cornsilk#fff8dc crimson#dc143c cyan#00ffff darkblue#00008b darkcyan#008b8b"
    " darkgoldenrod#b8860b darkgray#a9a9a9 darkgreen#006400 darkgrey#a9a9a9 darkkhaki#bdb76b darkmagenta#8b008b"
    " darkolivegreen#556b2f darkorange#ff8c00 darkorchid#9932cc darkred#8b0000 darksalmon#e9967a darkseagreen#8fbc8f"
    " darkslateblue#483d8b darkslategray#2f4f4f darkslategrey#2f4f4f darkturquoise#00ced1 darkviolet#9400d3"
    " deeppink#ff1493 deepskyblue#00bfff dimgray#696969 dimgrey#696969 dodgerblue#1e90ff firebrick#b22222"
    " floralwhite#fffaf0 forestgreen#228b22 fuchsia#ff00ff gainsboro#dcdcdc ghostwhite#f8f8ff gold#ffd700"
    " goldenrod#daa520 gray#808080 green#008000 greenyellow#adff2f grey#808080 honeydew#f0fff0 hotpink#ff69b4"
    " indianred#cd5c5c indigo#4b0082 ivory#fffff0 khaki#f0e68c lavender#e6e6fa lavenderblush#fff0f5 lawngreen#7cfc00"
    " lemonchiffon#fffacd lightblue#add8e6 lightcoral#f08080 lightcyan#e0ffff lightgoldenrodyellow#fafad2"
    " lightgray#d3d3d3 lightgreen#90ee90 lightgrey#d3d3d3 lightpink#ffb6c1 lightsalmon#ffa07a lightseagreen#20b2aa"
    " lightskyblue#87cefa lightslategray#778899 lightslategrey#778899 lightsteelblue#b0c4de lightyellow#ffffe0"
    " lime#00ff00 limegreen#32cd32 linen#faf0e6 magenta#ff00ff maroon#800000 mediumaquamarine#66cdaa"
    " mediumblue#0000cd mediumorchid#ba55d3 mediumpurple#9370db mediumseagreen#3cb371 mediumslateblue#7b68ee"
    " mediumspringgreen#00fa9a mediumturquoise#48d1cc mediumvioletred#c71585 midnightblue#191970 mintcream#f5fffa"
    " mistyrose#ffe4e1 moccasin#ffe4b5 navajowhite#ffdead navy#000080 oldlace#fdf5e6 olive#808000 olivedrab#6b8e23"
    " orange#ffa500 orangered#ff4500 orchid#da70d6 palegoldenrod#eee8aa palegreen#98fb98 paleturquoise#afeeee"
    " palevioletred#db7093 papayawhip#ffefd5 peachpuff#ffdab9 peru#cd853f pink#ffc0cb plum#dda0dd powderblue#b0e0e6"
    " purple#800080 rebeccapurple#663399 red#ff0000 rosybrown#bc8f8f royalblue#4169e1 saddlebrown#8b4513"
    " salmon#fa8072 sandybrown#f4a460 seagreen#2e8b57 seashell#fff5ee sienna#a0522d silver#c0c0c0 skyblue#87ceeb"
    " slateblue#6a5acd slategray#708090 slategrey#708090 snow#fffafa springgreen#00ff7f steelblue#4682b4 tan#d2b48c"
    " teal#008080 thistle#d8bfd8 tomato#ff6347 transparent#0000 turquoise#40e0d0 violet#ee82ee wheat#f5deb3"
    " white#ffffff whitesmoke#f5f5f5 window#fff windowtext#000 yellow#ffff00 yellowgreen#9acd32";

std::optional<Colour> hex_colour(std::string_view hex) {
    const std::size_t digits = hex.size() == 4 || hex.size() == 8 ? hex.size() / 4 : 0;
    const auto shade = shade_of_hex(hex.substr(0, hex.size() - digits));
    unsigned alpha = 0;
    std::from_chars(hex.end() - digits, hex.end(), alpha, 16);
    const double most = digits == 1 ? 15 : 255;
    return shade ? std::optional(Colour{*shade, digits == 0 ? 1 : alpha / most}) : std::nullopt;
}

/// As a share of `whole`, unless it is a percentage.
std::optional<double> share_of(std::string_view text, double whole) {
    double number = 0;
    if (text != "none" && std::from_chars(text.begin(), text.end(), number).ec != std::errc()) {
        return std::nullopt;
    }
    return std::isfinite(number) ? std::optional(number / (text.ends_with('%') ? 100 : whole)) : std::nullopt;
}

double shade_of_hsl(double turns, double saturation, double lightness) {
    const auto channel = [&](double offset) {
        const double place = std::fmod(offset + 12 * (turns - std::floor(turns)), 12);
        return lightness -
               saturation * std::min(lightness, 1 - lightness) * std::clamp(std::min(place - 3, 9 - place), -1.0, 1.0);
    };
    return shade_of(channel(0), channel(8), channel(4));
}

std::optional<Colour> function_colour(std::string_view name, std::vector<std::string_view> parts) {
    if (name == "color" && !parts.empty()) {
        parts.erase(parts.begin());
    }
    const bool is_rgb = name.starts_with("rgb");
    const bool has_hue = name.starts_with("hsl");
    const bool is_lab = name == "lab" || name == "lch";
    const bool is_oklab = name == "oklab" || name == "oklch";
    if (parts.size() < 3 || !(is_rgb || has_hue || is_lab || is_oklab || name == "color")) {
        return std::nullopt;
    }
    const double percent_or_one = has_hue || is_lab ? 100 : 1;
    const double whole = is_rgb ? 255 : percent_or_one;
    const auto first = share_of(parts[0], has_hue ? 360 : whole);
    const auto second = share_of(parts[1], whole);
    const auto third = share_of(parts[2], whole);
    const auto opacity = parts.size() > 3 ? share_of(parts[3], 1) : 1;
    if (!first || !second || !third || !opacity) {
        return std::nullopt;
    }
    const auto unit = [](double share) { return std::clamp(share, 0.0, 1.0); };
    const double mixed = has_hue ? shade_of_hsl(*first, unit(*second), unit(*third))
                                 : shade_of(unit(*first), unit(*second), unit(*third));
    return Colour{is_lab || is_oklab ? unit(*first) : mixed, unit(*opacity)};
}

std::string_view inside_brackets(std::string_view value) {
    value.remove_prefix(value.find('(') + 1);
    return value.substr(0, value.rfind(')'));
}

}  // namespace

std::vector<std::string_view> css_parts(std::string_view value, std::string_view separators) {
    std::vector<std::string_view> parts;
    int depth = 0;
    char quote = 0;
    for (std::size_t at = 0, begin = 0; at <= value.size(); ++at) {
        const char c = at < value.size() ? value[at] : '\0';
        if (at == value.size() || (depth <= 0 && quote == 0 && separators.find(c) != std::string_view::npos)) {
            parts.push_back(trim(value.substr(begin, at - begin)));
            begin = at + 1;
        } else if (c == '\\' && at + 1 < value.size()) {
            ++at;
        } else if (quote != 0) {
            quote = c == quote ? '\0' : quote;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else {
            depth += (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0);
        }
    }
    std::erase(parts, "");
    return parts;
}

std::optional<Colour> css_colour(std::string_view value) {
    if (value.starts_with('#')) {
        return hex_colour(value.substr(1));
    }
    if (const auto open = value.find('('); open != std::string_view::npos) {
        return function_colour(value.substr(0, open), css_parts(inside_brackets(value), " ,/\t\r\n"));
    }
    const auto at = named_colours.find(' ' + std::string(value) + '#');
    if (at != std::string_view::npos) {
        const auto hex = named_colours.substr(at + value.size() + 2);
        return hex_colour(hex.substr(0, hex.find(' ')));
    }
    // HTML's own attributes may leave out the sign.
    return value.size() == 6 ? hex_colour(value) : std::nullopt;
}

std::optional<double> css_ground(std::string_view background, std::optional<double> below) {
    std::vector<double> shades;
    bool is_unknown = false;
    for (const auto part : css_parts(background, " ,\t\r\n")) {
        const bool is_gradient = part.substr(0, part.find('(')).ends_with("gradient");
        for (const auto stop : is_gradient ? css_parts(inside_brackets(part), " ,\t\r\n") : std::vector{part}) {
            const auto colour = css_colour(stop);
            if (colour && (below || colour->opacity > 0.5)) {
                shades.push_back(colour->over(below.value_or(0.5)));
            }
            is_unknown = is_unknown || (!colour && stop.find('(') != std::string_view::npos);
        }
    }
    if (shades.empty()) {
        return is_unknown ? std::nullopt : below;
    }
    // Text may stand anywhere on a gradient, so only one that is all of its shade hides it.
    const auto [darkest, lightest] = std::ranges::minmax(shades);
    return is_unknown && darkest > 0.85 ? std::nullopt : std::optional((darkest + lightest) / 2);
}

}  // namespace rolecall::markup
