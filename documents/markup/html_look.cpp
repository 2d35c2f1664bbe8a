#include "documents/markup/html_look.hpp"

#include <algorithm>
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

void set_visibility(const Values& values, Look& look) {
    if (const auto colour = values["color"]; !colour.empty() && colour != "inherit") {
        look.ink = css_shade(colour);
    }
    for (const auto* property : {"background", "background-color", "background-image"}) {
        if (const auto ground = values[property]; !ground.empty() && ground != "none" && ground != "transparent") {
            look.ground = css_shade(ground);
        }
    }
    const auto is_far = [&](const char* property) { return values.length(property).value_or(0) < -700; };
    const auto is_nil = [&](const char* property) { return values.length(property).value_or(9) < 1; };
    const bool is_clear = !values["opacity"].empty() && values["animation"].empty() && values["transition"].empty() &&
                          std::strtod(std::string(values["opacity"]).c_str(), nullptr) < 0.05 &&
                          values.length("opacity");
    look.removed = look.removed || values["display"] == "none" || values["visibility"] == "hidden" || is_clear ||
                   values["color"] == "transparent" || is_far("left") || is_far("top") || is_far("text-indent") ||
                   is_far("margin-left") ||
                   (values["overflow"] == "hidden" && (is_nil("height") || is_nil("width") || is_nil("max-height")));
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
        a { color: #00e }  code, kbd { border: thin; padding: 1pt })";
}

ElementLook look_of(const Declarations& declarations, const Look& parent) {
    ElementLook element{parent};
    set_font(Values(declarations, parent.style.size / 10.0), element.look);
    const Values values(declarations, element.look.style.size / 10.0);
    set_visibility(values, element.look);
    element.floats_right = values["float"] == "right";
    element.floats = element.floats_right || values["float"] == "left" || values["display"] == "table-cell";
    element.display = display_of(values, element.floats);
    element.is_pill = element.display < Display::block && is_boxed(values);
    element.space_above = values.space(0);
    element.space_below = values.space(2);
    element.grid_columns = values["display"] == "grid" ? count_tracks(values["grid-template-columns"]) : 0;
    if (element.display >= Display::block) {
        element.look.left = layout::measure(parent.left + std::max(values.space(3), 0.0));
    }
    return element;
}

}  // namespace rolecall::markup
