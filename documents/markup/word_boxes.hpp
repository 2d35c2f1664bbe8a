// Text boxes and shapes, which float beside the paragraph that they are anchored in.
#pragma once

#include <pugixml.hpp>
#include <vector>

#include "documents/layout/tables.hpp"

namespace rolecall::markup {

struct TextBox {
    layout::TableCell cell;
    double top = 0;
};

/// Where a txbxContent element stands, without its lines.
TextBox place_of(pugi::xml_node content);

/// Whether a part has a filled shape or a picture that light text might be lying on.
bool has_backdrop(pugi::xml_node part);

/// The boxes of one paragraph in reading order: those that are level with each other are read as a table's row.
layout::Lines read_boxes(std::vector<TextBox> boxes, layout::Columns& columns);

}  // namespace rolecall::markup
