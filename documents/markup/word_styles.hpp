// Word's formatting, resolved: the document's defaults, then each style's ancestors, the style, and what is set
// directly.
#pragma once

#include <map>
#include <optional>
#include <pugixml.hpp>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "documents/markup/paragraph.hpp"

namespace rolecall::markup {

inline constexpr int all_levels = -1;

/// Parses a part, and takes the prefixes off its names: they are the writer's choice. Throws a ParseError.
void load_part(pugi::xml_document& xml, std::string_view bytes, int levels = all_levels);

/// A length in twentieths of a point, as points.
int points_of(pugi::xml_attribute twips);

/// The fill that `properties` give, if any.
std::optional<double> fill_of(pugi::xml_node properties);

/// Whether a cell lies in one of the parts that its table's style colours.
bool is_shaded(pugi::xml_node cell, const std::set<std::string_view>& parts);

/// Property elements (rPr or pPr), the strongest first.
class Cascade {
public:
    explicit Cascade(std::vector<pugi::xml_node> levels) : levels_(std::move(levels)) {}

    pugi::xml_node element(const char* name) const;
    pugi::xml_attribute value(const char* name, const char* attribute = "val") const;
    bool is_on(const char* name) const;
    std::optional<double> fill() const;
    const std::vector<pugi::xml_node>& levels() const { return levels_; }

private:
    std::vector<pugi::xml_node> levels_;
};

class WordStyles {
public:
    WordStyles(std::string_view styles, std::string_view numbering);

    Cascade of_paragraph(pugi::xml_node paragraph) const;
    Cascade of_run(pugi::xml_node run_properties, pugi::xml_node paragraph) const;
    ParagraphFormat format_of(pugi::xml_node paragraph) const;

    /// The parts of the table that its style colours: "firstRow", "band1Horz", or "" for all of it.
    std::set<std::string_view> shaded_parts(pugi::xml_node table) const;

private:
    /// The style and those that it is based on.
    std::vector<pugi::xml_node> lineage(std::string_view id) const;
    std::vector<pugi::xml_node> paragraph_lineage(pugi::xml_node paragraph) const;
    pugi::xml_node list_level(const Cascade& paragraph) const;

    pugi::xml_document styles_;
    pugi::xml_document numbering_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::map<std::string_view, pugi::xml_node> lists_;
    std::string_view default_style_;
};

}  // namespace rolecall::markup
