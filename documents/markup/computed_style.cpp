#include "documents/markup/computed_style.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/text.hpp"

namespace rolecall::markup {
namespace {

class Values {
public:
    Values(const Declarations& declarations, double em, double rem)
        : declarations_(&declarations), em_(em), rem_(rem) {}

    std::string_view operator[](std::string_view property) const {
        const auto found = declarations_->find(property);
        return found == declarations_->end() ? std::string_view() : found->second;
    }

    std::optional<double> length(std::string_view property) const { return css_length((*this)[property], em_, rem_); }

    std::optional<double> computed(std::string_view value) const { return css_computed_length(value, em_, rem_); }

    /// Empty also for a share of the box around it, whose size is not known.
    std::optional<double> distance(std::string_view property) const {
        const auto value = (*this)[property];
        return value.find('%') == std::string_view::npos ? computed(value) : std::nullopt;
    }

    std::optional<double> percent(std::string_view property) const {
        return (*this)[property].ends_with('%') ? css_length((*this)[property], 100) : std::nullopt;
    }

    bool has(std::string_view property, std::string_view part) const {
        return (*this)[property].find(part) != std::string_view::npos;
    }

    bool is_set(std::string_view property) const {
        const auto value = (*this)[property];
        return !value.empty() && value != "none" && value != "0";
    }

    double em() const { return em_; }

    /// Margin and padding together. `side` counts from the top, clockwise.
    double space(std::size_t side) const {
        constexpr std::array names{"-top", "-right", "-bottom", "-left"};
        double sum = 0;
        for (const std::string box : {"margin", "padding"}) {
            const auto all = split((*this)[box], ' ');
            const std::size_t at = side < all.size() ? side : side % 2 % all.size();
            sum += length(box + names.at(side)).value_or(css_length(all[at], em_, rem_).value_or(0));
        }
        return sum;
    }

private:
    const Declarations* declarations_;
    double em_;
    double rem_;
};

std::optional<double> font_size_of(std::string_view value, const Values& values) {
    static const std::map<std::string_view, std::string_view> keywords{
        {"xx-small", "9px"}, {"x-small", "10px"}, {"small", "13px"},    {"medium", "16px"},   {"initial", "16px"},
        {"large", "18px"},   {"x-large", "24px"}, {"xx-large", "32px"}, {"smaller", ".83em"}, {"larger", "1.2em"}};
    const auto keyword = keywords.find(value);
    return values.computed(keyword == keywords.end() ? value : keyword->second);
}

void set_font(const Values& values, ComputedStyle& appearance) {
    for (const auto part : css_parts(values["font"], " ")) {
        const bool is_weight = part.size() == 3 && part.ends_with("00");
        const auto size = font_size_of(part.substr(0, part.find('/')), values);
        appearance.style.bold = appearance.style.bold || part == "bold";
        if (size && !is_weight) {
            appearance.style.size = std::max(layout::measure(*size * 10), 1);
            break;
        }
    }
    if (const auto size = font_size_of(values["font-size"], values)) {
        appearance.style.size = std::max(layout::measure(*size * 10), 1);
    } else if (values.has("font-size", "(")) {
        appearance.is_unsure = true;
    }
    if (const auto weight = values["font-weight"]; !weight.empty() && weight != "inherit") {
        appearance.style.bold = weight.starts_with("bold") || (weight.size() == 3 && weight >= "600");
    }
    if (const auto slant = values["font-style"]; !slant.empty()) {
        appearance.style.italic = slant == "italic" || slant == "oblique";
    }
    if (const auto family = values["font-family"]; !family.empty()) {
        appearance.family = family;
    }
    if (const auto spaces = values["white-space"]; !spaces.empty()) {
        appearance.keeps_lines = spaces.starts_with("pre");
        appearance.keeps_spaces = appearance.keeps_lines && spaces != "pre-line";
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

/// `left` is how far the boxes around it stand in from the page's edge.
bool is_off_page(const Values& values, double left) {
    const auto is_far = [](double points) { return points < -700 || points > 2000; };
    const auto is_set_far = [&](const char* property) {
        const double offset = values.distance(property).value_or(0);
        return is_far(offset) && is_far(offset + left);
    };
    return std::ranges::any_of(std::array{"left", "right", "text-indent", "margin-left"}, is_set_far) ||
           values.distance("top").value_or(0) < -700 || values.distance("margin-top").value_or(0) < -2000 ||
           std::ranges::any_of(arguments_of(values["transform"], "translate"), is_far);
}

bool may_be_off_page(const Values& values, double left) {
    constexpr double far = -100;
    const auto leaves = [&](const char* property, double room) {
        return values.distance(property).value_or(0) + room < far || values.percent(property).value_or(0) < -50 ||
               values.has(property, "var(");
    };
    const auto is_far = [](double shift) { return shift <= far; };
    const bool is_placed = values.is_set("position") && values["position"] != "static";
    // A negative margin also centres a box that is placed at a half.
    return (is_placed && (leaves("left", left) || leaves("top", 0) || values.percent("right") >= 100 ||
                          values.distance("right") > 700)) ||
           (!values.is_set("left") && values.space(3) + left < 2 * far) ||
           (!values.is_set("top") && values.space(0) < 3 * far) || leaves("text-indent", left + values.space(3)) ||
           std::ranges::any_of(arguments_of(values["transform"], "translate"), is_far) ||
           std::ranges::any_of(arguments_of('(' + std::string(values["translate"]), ""), is_far);
}

bool cuts_off(const Values& values) {
    return std::ranges::any_of(std::array{"overflow", "overflow-x", "overflow-y"}, [&](const char* property) {
        return !values[property].empty() && values[property] != "visible";
    });
}

bool has_side_under(const Values& values, double points) {
    return std::ranges::any_of(std::array{"height", "width", "max-height", "max-width"},
                               [&](const char* side) { return values.distance(side).value_or(points) < points; });
}

bool is_tiny(double factor) {
    return std::abs(factor) < 0.2;
}

bool is_shrunk_away(const Values& values) {
    const auto is_set = [&](const char* property) { return values.is_set(property); };
    const auto clip = arguments_of(values["clip"], "rect");
    const auto inset = arguments_of(values["clip-path"], "inset");
    const auto circle = arguments_of(values["clip-path"], "circle");
    auto scale = arguments_of(values["transform"], "scale");
    scale.resize(2, 1);  // A third is of depth.
    return (cuts_off(values) && has_side_under(values, 3) &&
            std::ranges::none_of(std::array{"padding", "padding-top", "padding-bottom"}, is_set)) ||
           std::ranges::any_of(scale, is_tiny) || values["scale"] == "0" ||
           (clip.size() == 4 && clip[2] - clip[0] <= 1) ||
           (!inset.empty() && inset[0] >= 50 && values.has("clip-path", "%")) || (!circle.empty() && circle[0] == 0);
}

/// As that of a slanted banner does.
bool keeps_most_of_its_box(std::string_view clip_path) {
    const auto corners = arguments_of(clip_path, "polygon");
    double twice_area = 0;
    for (std::size_t at = 0; at + 1 < corners.size(); at += 2) {
        twice_area +=
            corners[at] * corners[(at + 3) % corners.size()] - corners[at + 1] * corners[(at + 2) % corners.size()];
    }
    return std::abs(twice_area) > 100 * 100;
}

bool may_be_clipped(const Values& values) {
    const auto is_sliver = [&](const char* side) { return values.percent(side).value_or(100) < 3; };
    const auto pitch = values["line-height"];
    const bool is_factor = pitch.find_first_not_of("0123456789.") == std::string_view::npos;
    const double line = values.computed(std::string(pitch) + (is_factor ? "em" : "")).value_or(values.em());
    return (values.is_set("clip-path") && !keeps_most_of_its_box(values["clip-path"])) || values.has("clip", "(") ||
           values.is_set("mask") || values.is_set("mask-image") || values.is_set("-webkit-mask-image") ||
           (cuts_off(values) &&
            (has_side_under(values, 0.6 * values.em()) || line < 0.4 * values.em() ||
             values.percent("text-indent") >= 90 ||
             std::ranges::any_of(std::array{"height", "width", "max-height", "max-width"}, is_sliver)));
}

bool may_be_squeezed(const Values& values) {
    const auto transform = values["transform"];
    const auto is_in_transform = [&](const char* function) { return values.has("transform", function); };
    const auto is_steep = [](double degrees) { return std::abs(degrees) > 60; };
    const auto is_small = [&](const char* property) {
        const double unit = values[property].ends_with('%') ? 0.01 : 1;
        return values.has(property, "(") || std::ranges::any_of(arguments_of('(' + std::string(values[property]), ""),
                                                                [&](double size) { return is_tiny(size * unit); });
    };
    const auto matrix = arguments_of(transform, "matrix");
    return std::ranges::any_of(std::array{"rotatex", "rotatey", "rotate3d", "matrix3d", "var("}, is_in_transform) ||
           std::ranges::any_of(arguments_of(transform, "scale"), [](double factor) { return std::isnan(factor); }) ||
           std::ranges::any_of(arguments_of(transform, "skew"), is_steep) ||
           (matrix.size() == 6 && std::abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) < 0.04) ||
           values.has("rotate", " ") || is_small("zoom") || is_small("scale") ||
           values.distance("letter-spacing").value_or(0) < -0.3 * values.em();
}

/// An inner shadow or a wide border may be the ground of text.
bool may_paint_ground(const Values& values) {
    const auto is_wide = [&](const char* border) {
        return std::ranges::any_of(css_parts(values[border], " "),
                                   [&](std::string_view part) { return values.computed(part) > 20; });
    };
    return values.has("box-shadow", "inset") ||
           std::ranges::any_of(
               std::array{"border", "border-width", "border-left", "border-right", "border-top", "border-bottom"},
               is_wide);
}

void set_colours(const Values& values, ComputedStyle& appearance) {
    for (const auto* property : {"color", "-webkit-text-fill-color"}) {
        const auto colour = values[property];
        if (!colour.empty() && colour != "inherit" && colour != "currentcolor" && colour != "unset") {
            appearance.ink = colour == "initial" || colour == "auto" ? Colour{} : css_colour(colour);
        }
    }
    appearance.may_lie_on_more = appearance.may_lie_on_more || may_paint_ground(values);
    const auto below = appearance.ground;
    for (const auto* property : {"background", "background-color", "background-image"}) {
        appearance.ground = values[property] == "currentcolor" && appearance.ink
                                ? appearance.ink->shade
                                : css_ground(values[property], appearance.ground);
    }
    if (values["background-clip"] == "text" || values["-webkit-background-clip"] == "text") {
        appearance.ink = Colour{std::exchange(appearance.ground, below).value_or(0.5)};
    }
}

void set_visibility(const Values& values, ComputedStyle& appearance) {
    const auto filtered = arguments_of(values["filter"], "opacity");
    const auto own = arguments_of('(' + std::string(values["opacity"]), "");
    double opacity = own.empty() || std::isnan(own[0]) ? 1 : own[0];
    opacity *= (values["opacity"].ends_with('%') ? 0.01 : 1) * (filtered.empty() || filtered[0] != 0 ? 1 : 0);
    const bool may_fade_in =
        !values["animation"].empty() || !values["animation-name"].empty() || !values["transition"].empty();
    appearance.opacity *= may_fade_in ? 1 : std::clamp(opacity, 0.0, 1.0);
    appearance.removed = appearance.removed || values["display"] == "none" ||
                         values["content-visibility"] == "hidden" || is_off_page(values, appearance.left) ||
                         is_shrunk_away(values);
    appearance.is_invisible = values["visibility"] == "hidden" || values["visibility"] == "collapse" ||
                              (appearance.is_invisible && values["visibility"] != "visible");
    // "\9" marks a value for old browsers alone.
    const auto is_unread = [&](const char* property) {
        return values[property].find_first_of("(\\") != std::string_view::npos && !values[property].ends_with("\\9");
    };
    const auto is_filtered = [&](const char* effect) {
        return values["filter"].find(effect) != std::string_view::npos;
    };
    const bool may_be_covered = values["z-index"].starts_with('-') && values["position"] == "absolute";
    appearance.is_unsure = appearance.is_unsure || may_be_covered || may_be_off_page(values, appearance.left) ||
                           may_be_clipped(values) || may_be_squeezed(values) ||
                           std::ranges::any_of(std::array{"blur", "brightness", "contrast", "invert"}, is_filtered) ||
                           (may_fade_in && opacity < 0.05) ||
                           std::ranges::any_of(std::array{"display", "visibility", "opacity"}, is_unread);
    appearance.is_struck = appearance.is_struck ||
                           values["text-decoration"].find("line-through") != std::string_view::npos ||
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
    return values.is_set("padding") &&
           (values.is_set("border") || values.is_set("background") || values.is_set("background-color"));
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

Sight ComputedStyle::sight() const {
    if (removed || is_invisible || style.size <= tiny_size || opacity * ink.value_or(Colour{}).opacity < 0.05) {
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

ElementStyle computed_style_of(Declarations declarations, const ComputedStyle& parent) {
    ElementStyle element{parent};
    declarations = resolved(std::move(declarations), element.appearance.variables);
    set_font(Values(declarations, parent.style.size / 10.0, parent.root_size.value_or(12)), element.appearance);
    const double em = element.appearance.style.size / 10.0;
    const double rem = parent.root_size.value_or(em);
    element.appearance.root_size = rem;
    const Values values(declarations, em, rem);
    set_colours(values, element.appearance);
    set_visibility(values, element.appearance);
    element.floats_right = values["float"] == "right";
    element.floats = element.floats_right || values["float"] == "left" || values["display"] == "table-cell";
    element.display = display_of(values, element.floats);
    element.display = element.display == Display::item && parent.is_plain_list ? Display::block : element.display;
    element.appearance.is_plain_list = values["display"] == "flex" && values["list-style"].starts_with("none");
    element.is_pill = element.display < Display::block && is_boxed(values);
    element.width = values["width"].ends_with('%') ? 0 : values.length("width").value_or(0);
    element.height = values["height"].ends_with('%') ? 0 : values.length("height").value_or(0);
    element.space_above = values.space(0);
    element.space_below = values.space(2);
    element.grid_columns = values["display"] == "grid" ? count_tracks(values["grid-template-columns"]) : 0;
    if (element.display >= Display::block) {
        element.appearance.left = layout::measure(parent.left + std::max(values.space(3), 0.0));
    }
    return element;
}

}  // namespace rolecall::markup
