#include "documents/markup/word_styles.hpp"

#include <algorithm>
#include <cstring>

#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

template <class Named>
void remove_prefix(Named named) {
    if (const char* colon = std::strchr(named.name(), ':')) {
        named.set_name(std::string(colon + 1).c_str());
    }
}

/// From the node and all below it, down to `levels`.
void remove_prefixes(pugi::xml_node node, int levels, int depth = 0) {
    check_nesting(depth);
    remove_prefix(node);
    for (const auto attribute : node.attributes()) {
        remove_prefix(attribute);
    }
    for (auto child = node.first_child(); depth != levels && !child.empty(); child = child.next_sibling()) {
        remove_prefixes(child, levels, depth + 1);
    }
}

int heading_level(const std::vector<pugi::xml_node>& lineage, const Cascade& paragraph) {
    for (const auto style : lineage) {
        // Built-in styles keep their English names in every language.
        const char* name = style.child("name").attribute("val").value();
        if (strncasecmp(name, "heading ", 8) == 0 && name[8] >= '1' && name[8] <= '9') {
            return name[8] - '0';
        }
    }
    const int outline = paragraph.value("outlineLvl").as_int(9);
    return outline >= 0 && outline < 9 ? outline + 1 : 0;
}

}  // namespace

void load_part(pugi::xml_document& xml, std::string_view bytes, int levels) {
    const auto result = xml.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.status == pugi::status_out_of_memory) {
        throw std::bad_alloc();
    }
    if (!result && !bytes.empty()) {
        throw damaged("Word file");
    }
    remove_prefixes(xml.document_element(), levels);
}

int points_of(pugi::xml_attribute twips) {
    return layout::measure(twips.as_double() / (std::string_view(twips.value()).ends_with("pt") ? 1 : 20));
}

std::optional<double> fill_of(pugi::xml_node properties) {
    const auto shading = properties.child("shd");
    const bool is_solid = std::string_view(shading.attribute("val").value()) == "solid";
    const auto shade = shade_of_hex(shading.attribute(is_solid ? "color" : "fill").value());
    return is_solid ? shade.value_or(0) : shade;
}

bool is_shaded(pugi::xml_node cell, const std::set<std::string_view>& parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) {
        const auto node = part.ends_with("Row") ? cell.parent() : cell;
        if (part.starts_with("first") || part.starts_with("last")) {
            return (part.starts_with("first") ? node.previous_sibling(node.name()) : node.next_sibling(node.name()))
                .empty();
        }
        return !part.ends_with("Cell");
    });
}

pugi::xml_node Cascade::element(const char* name) const {
    const auto level = std::ranges::find_if(levels_, [&](auto each) { return !each.child(name).empty(); });
    return level == levels_.end() ? pugi::xml_node() : level->child(name);
}

pugi::xml_attribute Cascade::value(const char* name, const char* attribute) const {
    const auto level =
        std::ranges::find_if(levels_, [&](auto each) { return !each.child(name).attribute(attribute).empty(); });
    return level == levels_.end() ? pugi::xml_attribute() : level->child(name).attribute(attribute);
}

bool Cascade::is_on(const char* name) const {
    const auto found = element(name);
    const std::string_view setting = found.attribute("val").value();
    return !found.empty() && setting != "0" && setting != "false" && setting != "off";
}

std::optional<double> Cascade::fill() const {
    return fill_of(element("shd").parent());
}

WordStyles::WordStyles(std::string_view styles, std::string_view numbering) {
    // A file lists hundreds of styles and uses a dozen, so each is made ready when it is first used.
    load_part(styles_, styles, 1);
    remove_prefixes(styles_.document_element().child("docDefaults"), all_levels);
    load_part(numbering_, numbering);
    for (const auto style : styles_.document_element().children("style")) {
        const char* id = style.attribute("styleId").value();
        by_id_[id] = style;
        if (style.attribute("default").as_bool() && std::string_view(style.attribute("type").value()) == "paragraph") {
            default_style_ = id;
        }
    }
    std::map<std::string_view, pugi::xml_node> definitions;
    for (const auto definition : numbering_.document_element().children("abstractNum")) {
        definitions[definition.attribute("abstractNumId").value()] = definition;
    }
    for (const auto list : numbering_.document_element().children("num")) {
        lists_[list.attribute("numId").value()] = definitions[list.child("abstractNumId").attribute("val").value()];
    }
}

std::vector<pugi::xml_node> WordStyles::lineage(std::string_view id) const {
    constexpr std::size_t longest = 12;  // Styles can be based on each other in a ring.
    std::vector<pugi::xml_node> styles;
    for (auto style = by_id_.find(id); style != by_id_.end() && styles.size() < longest;
         style = by_id_.find(style->second.child("basedOn").attribute("val").value())) {
        if (std::strchr(style->second.first_child().name(), ':') != nullptr) {
            remove_prefixes(style->second, all_levels);
        }
        styles.push_back(style->second);
    }
    return styles;
}

std::vector<pugi::xml_node> WordStyles::paragraph_lineage(pugi::xml_node paragraph) const {
    const auto own = lineage(paragraph.child("pPr").child("pStyle").attribute("val").value());
    return own.empty() ? lineage(default_style_) : own;
}

Cascade WordStyles::of_paragraph(pugi::xml_node paragraph) const {
    std::vector levels{paragraph.child("pPr")};
    for (const auto style : paragraph_lineage(paragraph)) {
        levels.push_back(style.child("pPr"));
    }
    levels.push_back(styles_.document_element().first_element_by_path("docDefaults/pPrDefault/pPr"));
    return Cascade(levels);
}

Cascade WordStyles::of_run(pugi::xml_node run_properties, pugi::xml_node paragraph) const {
    std::vector levels{run_properties};
    for (const auto& styles :
         {lineage(run_properties.child("rStyle").attribute("val").value()), paragraph_lineage(paragraph)}) {
        for (const auto style : styles) {
            levels.push_back(style.child("rPr"));
        }
    }
    levels.push_back(styles_.document_element().first_element_by_path("docDefaults/rPrDefault/rPr"));
    return Cascade(levels);
}

pugi::xml_node WordStyles::list_level(const Cascade& paragraph) const {
    const auto numbering = paragraph.element("numPr");
    const auto list = lists_.find(numbering.child("numId").attribute("val").value());
    const char* level = numbering.child("ilvl").attribute("val").as_string("0");
    return list == lists_.end() ? pugi::xml_node() : list->second.find_child_by_attribute("lvl", "ilvl", level);
}

ParagraphFormat WordStyles::format_of(pugi::xml_node paragraph) const {
    const Cascade own = of_paragraph(paragraph);
    const auto level = list_level(own);
    auto levels = own.levels();
    levels.insert(levels.begin() + 1, level.child("pPr"));
    const Cascade all(levels);
    ParagraphFormat format{.heading = heading_level(paragraph_lineage(paragraph), own)};
    const auto left = all.value("ind", "left");
    format.left = points_of(left.empty() ? all.value("ind", "start") : left);
    format.first_left = format.left + points_of(all.value("ind", "firstLine")) - points_of(all.value("ind", "hanging"));
    const bool is_listed = own.element("numPr").child("numId").attribute("val").as_int() != 0;
    const bool is_unmarked = std::string_view(level.child("numFmt").attribute("val").value()) == "none";
    format.is_item = is_listed && !is_unmarked && format.heading == 0;
    for (const auto tab : all.element("tabs").children("tab")) {
        if (std::string_view(tab.attribute("val").value()) != "clear") {
            format.tab_stops.push_back(points_of(tab.attribute("pos")));
        }
    }
    std::ranges::sort(format.tab_stops);
    return format;
}

std::set<std::string_view> WordStyles::shaded_parts(pugi::xml_node table) const {
    const auto is_dark = [](pugi::xml_node node) { return fill_of(node).value_or(1) < 0.9; };
    std::set<std::string_view> parts;
    for (const auto style : lineage(table.child("tblPr").child("tblStyle").attribute("val").value())) {
        for (const auto part : style.children()) {
            if (is_dark(part) || !part.find_node(is_dark).empty()) {
                parts.emplace(part.attribute("type").value());
            }
        }
    }
    return parts;
}

}  // namespace rolecall::markup
