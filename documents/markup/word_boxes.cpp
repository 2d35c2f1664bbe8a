#include "documents/markup/word_boxes.hpp"

#include <algorithm>
#include <cstdlib>

#include "documents/markup/word_shapes.hpp"
#include "documents/markup/word_styles.hpp"

namespace rolecall::markup {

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

layout::Lines read_diagram(std::string_view data, Tally& tally) {
    pugi::xml_document xml;
    load_part(xml, data);
    Flow flow;
    for (const auto& paragraph : xml.select_nodes("*/ptLst/pt/t/p")) {
        for (const auto run : paragraph.node().children("r")) {
            tally.count(run.child_value("t"));
            flow.add(run.child_value("t"), {});
        }
        flow.end_line();
    }
    return flow.take();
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
