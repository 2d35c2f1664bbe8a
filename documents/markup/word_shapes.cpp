#include "documents/markup/word_shapes.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <cmath>

#include "base/text.hpp"
#include "documents/markup/css.hpp"
#include "documents/markup/css_colours.hpp"
#include "documents/markup/paragraph.hpp"

namespace rolecall::markup {
namespace {

/// DrawingML's shares are in thousandths of a percent.
constexpr double whole_share = 100'000;

/// Of a DrawingML colour. A theme's colours but for its background are taken to be of middling shade.
double shade_of_colour(pugi::xml_node colour) {
    const std::string name = boost::to_lower_copy(std::string(colour.attribute("val").value()));
    const bool is_paper = name == "bg1" || name == "lt1" || name == "window";
    const auto share = [&](const char* change, double otherwise) {
        return colour.child(change).attribute("val").as_double(otherwise * whole_share) / whole_share;
    };
    const double shade = is_paper ? 1 : css_colour(name).value_or(Colour{0.4}).shade;
    return Colour{shade * share("lumMod", 1) * share("shade", 1) + share("lumOff", 0), share("alpha", 1)}.over(1);
}

/// Empty for a node that is no shape, or one without a fill.
std::optional<double> shade_of_shape(pugi::xml_node shape) {
    if (const std::string_view fill = shape.attribute("fillcolor").value(); !fill.empty()) {
        const bool is_filled = !std::string_view(shape.attribute("filled").value()).starts_with('f');
        const auto colour = css_colour(boost::to_lower_copy(std::string(fill.substr(0, fill.find(' ')))));
        return is_filled ? std::optional(colour.value_or(Colour{0.4}).shade) : std::nullopt;
    }
    const auto properties = is_named(shape, "wgp") ? shape.child("grpSpPr") : shape.child("spPr");
    if (properties.empty() || !properties.child("noFill").empty()) {
        return std::nullopt;
    }
    if (const auto fill = properties.child("solidFill")) {
        return shade_of_colour(fill.first_child());
    }
    if (!properties.child("gradFill").empty() || !properties.child("pattFill").empty()) {
        return 0.4;
    }
    const auto themed = shape.child("style").child("fillRef");
    return themed.attribute("idx").as_int() > 0 ? std::optional(shade_of_colour(themed.first_child())) : std::nullopt;
}

/// "0.25", or "16384f" in 65,536ths.
double vml_share(pugi::xml_attribute share) {
    const double number = share.as_double();
    return (std::isfinite(number) ? number : 0) / (std::string_view(share.value()).ends_with('f') ? 65536 : 1);
}

}  // namespace

bool is_named(pugi::xml_node node, std::string_view name) {
    return node.name() == name;
}

pugi::xml_node descendant(pugi::xml_node node, std::string_view name) {
    return node.find_node([&](pugi::xml_node inner) { return is_named(inner, name); });
}

std::string_view style_value(pugi::xml_node shape, std::string_view property) {
    for (const auto declaration : split(shape.attribute("style").value(), ';')) {
        if (const auto colon = declaration.find(':'); trim(declaration.substr(0, colon)) == property) {
            return trim(declaration.substr(colon + 1));
        }
    }
    return "";
}

double style_length(pugi::xml_node shape, std::string_view property) {
    return css_length(style_value(shape, property), 0).value_or(0);
}

bool has_dark_fill(pugi::xml_node drawing) {
    const auto is_dark = [](pugi::xml_node shape) {
        return !is_lost_on(1, std::min(shade_of_shape(shape).value_or(1), 1.0));
    };
    return is_dark(drawing) || !drawing.find_node(is_dark).empty();
}

bool has_picture(pugi::xml_node drawing) {
    return !descendant(drawing, "blipFill").empty() || !descendant(drawing, "imagedata").empty();
}

std::optional<double> fill_around(pugi::xml_node content) {
    const auto shape = content.parent().parent();
    const bool is_plain = std::string_view(shape.attribute("fillcolor").value()).starts_with('#') ||
                          !shape.first_element_by_path("spPr/solidFill/srgbClr").empty();
    return is_plain ? shade_of_shape(shape) : std::nullopt;
}

std::optional<double> plain_shade(pugi::xml_node drawing) {
    const auto shape = is_named(drawing, "anchor") ? descendant(drawing, "wsp") : drawing;
    const bool floats = is_named(drawing, "anchor") || style_value(drawing, "position") == "absolute";
    const auto colour = shape.first_element_by_path("spPr/solidFill").first_child();
    const bool is_plain = floats && descendant(drawing, "t").empty() && descendant(drawing, "wgp").empty() &&
                          colour.first_child().empty() && shape.child("fill").empty();
    return is_plain ? shade_of_shape(shape) : std::nullopt;
}

bool lies_over_text(pugi::xml_node drawing) {
    return is_named(drawing, "anchor")
               ? !drawing.attribute("behindDoc").as_bool() && !drawing.child("wrapNone").empty()
               : !style_value(drawing, "z-index").starts_with('-') && drawing.child("wrap").empty();
}

EmbeddedPicture picture_shown(pugi::xml_node image) {
    if (is_named(image, "imagedata")) {
        return {.width = style_length(image.parent(), "width"),
                .height = style_length(image.parent(), "height"),
                .cropped = {vml_share(image.attribute("cropleft")), vml_share(image.attribute("croptop")),
                            vml_share(image.attribute("cropright")), vml_share(image.attribute("cropbottom"))}};
    }
    // Within a group, its own size is in the group's units.
    pugi::xml_node size;
    std::array<double, 2> scale{1, 1};
    constexpr std::array sides{"cx", "cy"};
    for (auto node = image; !node.empty() && !is_named(node, "r"); node = node.parent()) {
        const auto group = node.child("grpSpPr").child("xfrm");
        for (std::size_t side = 0; side < 2 && !group.child("chExt").empty(); ++side) {
            scale.at(side) *= group.child("ext").attribute(sides.at(side)).as_double() /
                              std::max(group.child("chExt").attribute(sides.at(side)).as_double(), 1.0);
        }
        size = size.empty() ? node.first_element_by_path("spPr/xfrm/ext") : size;
        size = size.empty() ? node.child("extent") : size;
    }
    const auto length = [&](std::size_t side) -> double {
        return layout::measure(size.attribute(sides.at(side)).as_double() * scale.at(side) / emu_per_point);
    };
    const auto cut = [&](const char* side) {
        return image.parent().child("srcRect").attribute(side).as_int() / whole_share;
    };
    return {.width = length(0), .height = length(1), .cropped = {cut("l"), cut("t"), cut("r"), cut("b")}};
}

}  // namespace rolecall::markup
