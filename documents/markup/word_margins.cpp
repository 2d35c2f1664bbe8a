#include "documents/markup/word_margins.hpp"

#include <set>

#include "documents/markup/word_styles.hpp"

namespace rolecall::markup {

std::list<Margin> margins_of(pugi::xml_node root, const WordParts& parts) {
    std::list<Margin> margins;
    std::set<std::string> seen;
    bool is_first = true;
    for (const auto& found : root.select_nodes("body/p/pPr/sectPr | body/sectPr")) {
        const bool has_title_page = Cascade({found.node()}).is_on("titlePg");
        for (const auto reference : found.node().children()) {
            const auto part = parts.related.find(reference.attribute("id").value());
            const std::string_view type = reference.attribute("type").value();
            if (part != parts.related.end() && (type != "first" || has_title_page) && seen.insert(part->first).second) {
                const bool is_header = reference.name() == std::string_view("headerReference");
                const bool opens = is_first && is_header && type == (has_title_page ? "first" : "default");
                margins.push_back({part->first, opens ? Margin::Place::before_body : Margin::Place::after_body});
                load_part(margins.back().xml, part->second);
            }
        }
        is_first = false;
    }
    return margins;
}

}  // namespace rolecall::markup
