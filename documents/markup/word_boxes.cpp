#include "documents/markup/word_boxes.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "documents/markup/paragraph.hpp"

namespace rolecall::markup {
namespace {

constexpr double emu_per_point = 12700;

/// A length in the style attribute of an old (VML) shape, in points.
double style_length(pugi::xml_node shape, std::string_view property) {
    const std::string style = std::string(";") + shape.attribute("style").value();
    const auto at = style.find(';' + std::string(property) + ':');
    if (at == std::string::npos) {
        return 0;
    }
    char* unit = nullptr;
    const double length = std::strtod(style.c_str() + at + property.size() + 2, &unit);
    return std::string_view(unit).starts_with("in") ? length * 72 : length;
}

bool is_named(pugi::xml_node node, std::string_view name) {
    return node.name() == name;
}

bool is_fill(pugi::xml_node node) {
    const auto colour = node.first_child().attribute("val");
    const bool is_white = shade_of_hex(colour.value()).value_or(0) > 0.94 ||
                          (node.first_child().first_child().empty() &&
                           (colour.value() == std::string_view("bg1") || colour.value() == std::string_view("lt1")));
    const bool is_themed = is_named(node, "fillRef") && node.attribute("idx").as_int() > 0;
    return is_themed || is_named(node, "blipFill") || is_named(node, "gradFill") ||
           (is_named(node, "solidFill") && !is_named(node.parent(), "ln") && !is_white);
}

}  // namespace

TextBox place_of(pugi::xml_node content) {
    double left = 0;
    double top = 0;
    double width = 0;
    for (auto node = content.parent(); !node.empty() && !is_named(node, "r"); node = node.parent()) {
        if (is_named(node, "anchor")) {
            left += node.child("positionH").child("posOffset").text().as_double() / emu_per_point;
            top += node.child("positionV").child("posOffset").text().as_double() / emu_per_point;
            width = width > 0 ? width : node.child("extent").attribute("cx").as_double() / emu_per_point;
        } else if (const auto frame = node.child("spPr").child("xfrm")) {
            left += frame.child("off").attribute("x").as_double() / emu_per_point;
            top += frame.child("off").attribute("y").as_double() / emu_per_point;
            width = frame.child("ext").attribute("cx").as_double() / emu_per_point;
        } else if (!node.attribute("style").empty() && !is_named(node, "textbox")) {
            left += style_length(node, "margin-left");
            top += style_length(node, "margin-top");
            width = style_length(node, "width");
        }
    }
    return {{.left = layout::measure(left), .right = layout::measure(left + width)},
            static_cast<double>(layout::measure(top))};
}

bool has_backdrop(pugi::xml_node part) {
    const auto is_backdrop = [](pugi::xml_node node) {
        if (is_named(node, "anchor")) {
            // Text flows around other pictures, such as a portrait.
            const bool is_under_text = node.attribute("behindDoc").as_bool() || !node.child("wrapNone").empty();
            const bool holds_text =
                !node.find_node([](pugi::xml_node inner) { return is_named(inner, "txbxContent"); }).empty();
            return (is_under_text || holds_text) &&
                   node.child("extent").attribute("cy").as_double() > 10 * emu_per_point &&
                   !node.find_node(is_fill).empty();
        }
        const std::string_view fill = node.attribute("fillcolor").value();
        return (is_named(node, "wsp") && !node.find_node(is_fill).empty() && !node.child("txbx").empty()) ||
               (!fill.empty() && !fill.starts_with("white") && shade_of_hex(fill.substr(1, 6)).value_or(0) < 0.94) ||
               (is_named(node, "imagedata") && style_length(node.parent(), "z-index") < 0);
    };
    return !part.find_node(is_backdrop).empty();
}

layout::Lines read_boxes(std::vector<TextBox> boxes, layout::Columns& columns) {
    constexpr double level = 9;
    std::ranges::stable_sort(boxes, {}, &TextBox::top);
    std::vector<layout::TableRow> rows;
    double top = 0;
    for (auto& box : boxes) {
        const auto overlaps = [&](const layout::TableCell& cell) {
            return std::abs(cell.left - box.cell.left) < level;
        };
        if (rows.empty() || box.top > top + level || std::ranges::any_of(rows.back(), overlaps)) {
            rows.emplace_back();
            top = box.top;
        }
        rows.back().push_back(std::move(box.cell));
        std::ranges::sort(rows.back(), {}, &layout::TableCell::left);
    }
    layout::Lines lines;
    layout::add_table(lines, std::move(rows), columns);
    return lines;
}

}  // namespace rolecall::markup
