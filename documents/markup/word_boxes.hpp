// Text boxes and shapes, which float beside the paragraph that they are anchored in.
#pragma once

#include <pugixml.hpp>
#include <vector>

#include "documents/layout/tables.hpp"
#include "documents/markup/paragraph.hpp"

namespace rolecall::markup {

struct TextBox {
    layout::TableCell cell;
    double top = 0;
};

/// Where a txbxContent element or a picture stands, without its lines.
TextBox place_of(pugi::xml_node content);

/// The text of a SmartArt diagram, in the order in which it was typed.
layout::Lines read_diagram(std::string_view data, Tally& tally);

/// The boxes of one paragraph in reading order: those that are level with each other are read as a table's row.
layout::Lines read_boxes(std::vector<TextBox> boxes, layout::Columns& columns);

}  // namespace rolecall::markup
