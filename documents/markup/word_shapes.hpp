// What a drawing in a Word file is: its size, its fill and its pictures. Old files draw in VML, newer in DrawingML.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string_view>

#include "documents/markup/pictures.hpp"

namespace rolecall::markup {

inline constexpr double emu_per_point = 12700;

bool is_named(pugi::xml_node node, std::string_view name);

/// The first element of that name below the node.
pugi::xml_node descendant(pugi::xml_node node, std::string_view name);

/// A property in the style attribute of a VML shape.
std::string_view style_value(pugi::xml_node shape, std::string_view property);

/// In points.
double style_length(pugi::xml_node shape, std::string_view property);

/// Whether it has a shape on which white text shows.
bool has_dark_fill(pugi::xml_node drawing);

bool has_picture(pugi::xml_node drawing);

/// The shade of the shape around a txbxContent element, where it is one plain colour.
std::optional<double> fill_around(pugi::xml_node content);

/// The shade of a floating shape that is one plain colour and holds no text.
std::optional<double> plain_shade(pugi::xml_node drawing);

/// Whether it floats in front of the text, which does not flow around it.
bool lies_over_text(pugi::xml_node drawing);

/// How a blip or imagedata element is shown, without its bytes.
EmbeddedPicture picture_shown(pugi::xml_node image);

}  // namespace rolecall::markup
