#include "documents/markup/html_look.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace rolecall::markup {
namespace {

class Values {
public:
    Values(const Declarations& declarations, double em) : declarations_(&declarations), em_(em) {}

    std::string_view operator[](std::string_view property) const {
        const auto found = declarations_->find(property);
        return found == declarations_->end() ? std::string_view() : found->second;
    }

    std::optional<double> length(std::string_view property) const { return css_length((*this)[property], em_); }

    /// Margin and padding together. `side` counts from the top, clockwise.
    double space(std::size_t side) const {
        constexpr std::array names{"-top", "-right", "-bottom", "-left"};
        double sum = 0;
        for (const std::string box : {"margin", "padding"}) {
            const auto all = split((*this)[box], ' ');
            const std::size_t at = side < all.size() ? side : side % 2 % all.size();
            sum += length(box + names.at(side)).value_or(css_length(all[at], em_).value_or(0));
        }
        return sum;
    }

private:
    const Declarations* declarations_;
    double em_;
};

void set_font(const Values& values, Look& look) {
    for (const auto part : css_parts(values["font"], " ")) {
        const bool is_weight = part.size() == 3 && part.ends_with("00");
        const auto size = css_length(part.substr(0, part.find('/')), look.style.size / 10.0);
        look.style.bold = look.style.bold || part == "bold";
        if (size && !is_weight) {
            look.style.size = std::max(layout::measure(*size * 10), 1);
            break;
        }
    }
    if (const auto size = values.length("font-size")) {
        look.style.size = std::max(layout::measure(*size * 10), 1);
    }
    if (const auto weight = values["font-weight"]; !weight.empty() && weight != "inherit") {
        look.style.bold = weight.starts_with("bold") || (weight.size() == 3 && weight >= "600");
    }
    if (const auto slant = values["font-style"]; !slant.empty()) {
        look.style.italic = slant == "italic" || slant == "oblique";
    }
    if (const auto family = values["font-family"]; !family.empty()) {
        look.family = family;
    }
    if (const auto spaces = values["white-space"]; !spaces.empty()) {
        look.keeps_lines = spaces.starts_with("pre");
        look.keeps_spaces = look.keeps_lines && spaces != "pre-line";
    }
}

/// The numbers in the brackets of a function such as "scale", or of any whose name starts so.
std::vector<double> arguments_of(std::string_view value, std::string_view function) {
    std::vector<double> numbers;
    const auto open = value.find('(', value.find(function));
    if (open != std::string_view::npos) {
        for (const auto part : css_parts(value.substr(open + 1, value.find(')', open) - open - 1), " ,")) {
            char* end = nullptr;
            const std::string text(part);
            const double number = std::strtod(text.c_str(), &end);
            numbers.push_back(end == text.c_str() ? std::nan("") : number);
        }
    }
    return numbers;
}

bool is_off_page(const Values& values) {
    const auto is_far = [](double points) { return points < -700 || points > 2000; };
    const auto is_set_far = [&](const char* property) { return is_far(values.length(property).value_or(0)); };
    return std::ranges::any_of(std::array{"left", "right", "text-indent", "margin-left"}, is_set_far) ||
           values.length("top").value_or(0) < -700 || values.length("margin-top").value_or(0) < -2000 ||
           std::ranges::any_of(arguments_of(values["transform"], "translate"), is_far);
}

bool is_shrunk_away(const Values& values) {
    const auto is_nil = [&](const char* property) {
        return !values[property].ends_with("0%") && values.length(property).value_or(9) < 1;
    };
    const auto cuts_off = [&](const char* property) {
        return !values[property].empty() && values[property] != "visible";
    };
    const auto is_tiny = [](double factor) { return std::abs(factor) < 0.2; };
    const auto clip = arguments_of(values["clip"], "rect");
    const auto inset = arguments_of(values["clip-path"], "inset");
    const auto circle = arguments_of(values["clip-path"], "circle");
    return (std::ranges::any_of(std::array{"overflow", "overflow-x", "overflow-y"}, cuts_off) &&
            std::ranges::any_of(std::array{"height", "width", "max-height", "max-width"}, is_nil)) ||
           std::ranges::any_of(arguments_of(values["transform"], "scale"), is_tiny) || values["scale"] == "0" ||
           (clip.size() == 4 && clip[2] - clip[0] <= 1) ||
           (!inset.empty() && inset[0] >= 50 && values["clip-path"].find('%') != std::string_view::npos) ||
           (!circle.empty() && circle[0] == 0);
}

void set_colours(const Values& values, Look& look) {
    for (const auto* property : {"color", "-webkit-text-fill-color"}) {
        const auto colour = values[property];
        if (!colour.empty() && colour != "inherit" && colour != "currentcolor" && colour != "unset") {
            look.ink = colour == "initial" || colour == "auto" ? Colour{} : css_colour(colour);
        }
    }
    const auto below = look.ground;
    for (const auto* property : {"background", "background-color", "background-image"}) {
        look.ground = values[property] == "currentcolor" && look.ink ? look.ink->shade
                                                                     : css_ground(values[property], look.ground);
    }
    if (values["background-clip"] == "text" || values["-webkit-background-clip"] == "text") {
        look.ink = Colour{std::exchange(look.ground, below).value_or(0.5)};
    }
}

void set_visibility(const Values& values, Look& look) {
    const auto filtered = arguments_of(values["filter"], "opacity");
    const auto own = arguments_of('(' + std::string(values["opacity"]), "");
    double opacity = own.empty() || std::isnan(own[0]) ? 1 : own[0];
    opacity *= (values["opacity"].ends_with('%') ? 0.01 : 1) * (filtered.empty() || filtered[0] != 0 ? 1 : 0);
    const bool may_fade_in =
        !values["animation"].empty() || !values["animation-name"].empty() || !values["transition"].empty();
    look.opacity *= may_fade_in ? 1 : std::clamp(opacity, 0.0, 1.0);
    look.removed = look.removed || values["display"] == "none" || values["visibility"] == "hidden" ||
                   values["visibility"] == "collapse" || values["content-visibility"] == "hidden" ||
                   is_off_page(values) || is_shrunk_away(values);
    // "\9" marks a value for old browsers alone.
    const auto is_unread = [&](const char* property) {
        return values[property].find_first_of("(\\") != std::string_view::npos && !values[property].ends_with("\\9");
    };
    const auto is_filtered = [&](const char* effect) {
        return values["filter"].find(effect) != std::string_view::npos;
    };
    const bool may_be_covered = values["z-index"].starts_with('-') && values["position"] == "absolute";
    look.is_unsure = look.is_unsure || may_be_covered ||
                     std::ranges::any_of(std::array{"blur", "brightness", "contrast", "invert"}, is_filtered) ||
                     (may_fade_in && opacity < 0.05) ||
                     std::ranges::any_of(std::array{"display", "visibility", "opacity"}, is_unread);
    look.is_struck = look.is_struck || values["text-decoration"].find("line-through") != std::string_view::npos ||
                     values["text-decoration-line"].find("line-through") != std::string_view::npos;
}

std::size_t count_tracks(std::string_view tracks) {
    if (tracks.starts_with("repeat(")) {
        return std::strtoul(std::string(tracks.substr(7)).c_str(), nullptr, 10);
    }
    int depth = 0;
    std::size_t count = 1;
    for (const char c : collapse_spaces(tracks)) {
        depth += (c == '(' || c == '[' ? 1 : 0) - (c == ')' || c == ']' ? 1 : 0);
        count += c == ' ' && depth == 0 ? 1 : 0;
    }
    return count;
}

bool is_boxed(const Values& values) {
    const auto is_set = [&](const char* property) {
        return !values[property].empty() && values[property] != "none" && values[property] != "0";
    };
    return is_set("padding") && (is_set("border") || is_set("background") || is_set("background-color"));
}

Display display_of(const Values& values, bool floats) {
    const auto display = values["display"];
    const bool is_row = display == "flex" && !values["flex-direction"].starts_with("column");
    if (is_row || display == "grid" || display == "table-row") {
        return Display::side_by_side;
    }
    if (display == "list-item") {
        return values["list-style"].starts_with("none") || values["list-style-type"] == "none" ? Display::block
                                                                                               : Display::item;
    }
    if (floats || !(display.empty() || display.starts_with("inline") || display == "contents")) {
        return Display::block;
    }
    return display.starts_with("inline-") || values.space(1) + values.space(3) > 5 ? Display::cell_in_line
                                                                                   : Display::in_line;
}

}  // namespace

std::string_view default_style_sheet() {
    return R"(
        address, article, aside, blockquote, body, caption, center, dd, details, div, dl, dt, fieldset, figcaption,
        figure, footer, form, h1, h2, h3, h4, h5, h6, header, hr, legend, main, nav, ol, p, pre, section, summary,
        table, tbody, td, tfoot, th, thead, ul { display: block }
        tr { display: table-row }  li { display: list-item }  pre { white-space: pre }
        b, strong, th, h1, h2, h3, h4, h5, h6 { font-weight: bold }  i, em, cite, address { font-style: italic }
        h1 { font-size: 2em }  h2 { font-size: 1.5em }  h3 { font-size: 1.17em }  small, h5, h6 { font-size: .83em }
        p, h1, h2, h3, h4, h5, h6, dl, hr, blockquote, pre { margin: .9em 0 }  ul, ol, dd { padding: 0 0 0 30pt }
        a { color: #00e }  code, kbd { border: thin; padding: 1pt }
        s, strike, del { text-decoration: line-through }  dialog:not([open]) { display: none }
        svg text { display: block; visibility: unknown() }  mark { background: yellow })";
}

std::string_view framework_style_sheet() {
    return R"css(
        .hidden:not([class*=":"]), .d-none:not([class*="d-sm-"], [class*="d-md-"], [class*="d-lg-"]), .hide, .is-hidden,
        .invisible, .sr-only, .visually-hidden, .visuallyhidden, .is-sr-only, .screen-reader-text, .w3-hide, .uk-hidden,
        .opacity-0, .text-transparent, .text-hide, .line-through, .text-decoration-line-through,
        :is(.text-white, .white-text):not([class*="bg-"], [class*="bg-"] *) { display: none })css";
}

Sight Look::sight() const {
    if (removed || style.size <= tiny_size || opacity * ink.value_or(Colour{}).opacity < 0.05) {
        return Sight::hidden;
    }
    if (ink && ground && is_lost_on(Colour{ink->shade, ink->opacity * opacity}.over(*ground), *ground)) {
        return may_lie_on_more && *ground > 0.85 ? Sight::unsure : Sight::hidden;
    }
    if (is_struck) {
        return Sight::struck;
    }
    return is_unsure || !ink || (!ground && ink->shade > 0.9) ? Sight::unsure : Sight::seen;
}

ElementLook look_of(Declarations declarations, const Look& parent) {
    ElementLook element{parent};
    declarations = resolved(std::move(declarations), element.look.variables);
    set_font(Values(declarations, parent.style.size / 10.0), element.look);
    const Values values(declarations, element.look.style.size / 10.0);
    set_colours(values, element.look);
    set_visibility(values, element.look);
    element.floats_right = values["float"] == "right";
    element.floats = element.floats_right || values["float"] == "left" || values["display"] == "table-cell";
    element.display = display_of(values, element.floats);
    element.display = element.display == Display::item && parent.is_plain_list ? Display::block : element.display;
    element.look.is_plain_list = values["display"] == "flex" && values["list-style"].starts_with("none");
    element.is_pill = element.display < Display::block && is_boxed(values);
    element.width = values["width"].ends_with('%') ? 0 : values.length("width").value_or(0);
    element.height = values["height"].ends_with('%') ? 0 : values.length("height").value_or(0);
    element.space_above = values.space(0);
    element.space_below = values.space(2);
    element.grid_columns = values["display"] == "grid" ? count_tracks(values["grid-template-columns"]) : 0;
    if (element.display >= Display::block) {
        element.look.left = layout::measure(parent.left + std::max(values.space(3), 0.0));
    }
    return element;
}

}  // namespace rolecall::markup
