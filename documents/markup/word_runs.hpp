// What a run of a Word paragraph says, and whether it shows.
#pragma once

#include <set>

#include "documents/markup/word_styles.hpp"

namespace rolecall::markup {

/// The shade of what lies behind text; empty where it cannot be told.
using Ground = std::optional<double>;

/// Visits the content of a node, through content controls, insertions and one branch of each alternative.
template <class Visit>
void for_content(pugi::xml_node parent, const Visit& visit) {
    static const std::set<std::string_view> wrappers{"sdtContent", "customXml", "ins", "moveTo",
                                                     "smartTag",   "dir",       "bdo", "fldSimple"};
    for (const auto node : parent.children()) {
        const std::string_view name = node.name();
        if (name == "AlternateContent") {
            for_content(node.child("Choice").empty() ? node.child("Fallback") : node.child("Choice"), visit);
        } else if (name == "sdt" || wrappers.contains(name)) {
            for_content(node, visit);
        } else if (name != "del" && name != "moveFrom" && name != "sdtPr") {
            visit(name, node);
        }
    }
}

/// In tenths of a point.
int size_of(const Cascade& run);

/// Empty where it is automatic.
std::optional<double> ink_of(const Cascade& run);

/// Whether its indent or line spacing leaves no room for a paragraph on the page.
bool is_out_of_sight(const Cascade& paragraph);

/// Whether its letters are set on top of each other, or it is of the paper's colour by one account and not by another.
bool may_be_illegible(const Cascade& run);

/// `unsure` for text that is lost on a light ground, as a shape may lie between the two.
Sight sight_of(const Cascade& run, Ground ground);

/// Of one element within a run. Empty for those that are no text.
std::string text_of(std::string_view name, pugi::xml_node node, const std::string& font);

}  // namespace rolecall::markup
