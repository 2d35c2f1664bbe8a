#include "documents/markup/html_styles.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include "base/text.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {

HtmlStyles::HtmlStyles(const GumboNode& root) {
    defaults_.add(default_style_sheet());
    find_sheets(root, 0);
    if (links_a_sheet_) {
        sheet_.add(framework_style_sheet(), Match::maybe);
    }
}

void HtmlStyles::find_sheets(const GumboNode& node, int depth) {
    check_nesting(depth, max_html_nesting);
    if (const char* rel = attribute_of(node, "rel")) {
        links_a_sheet_ = links_a_sheet_ || boost::icontains(rel, "stylesheet");
    }
    // A script may bring a sheet, as Tailwind's does.
    links_a_sheet_ = links_a_sheet_ || (node.v.element.tag == GUMBO_TAG_SCRIPT && attribute_of(node, "src") != nullptr);
    if (const char* style = attribute_of(node, "style")) {
        note_grounds(style);
    }
    for (const auto* child : children_of(node)) {
        if (child->type == GUMBO_NODE_ELEMENT) {
            find_sheets(*child, depth + 1);
        } else if (is_text(*child) && node.v.element.tag == GUMBO_TAG_STYLE) {
            const std::string_view css = child->v.text.text;
            const char* media = attribute_of(node, "media");
            sheet_.add(media != nullptr && *media != '\0' ? fmt::format("@media {} {{ {} }}", media, css) : css);
            links_a_sheet_ = links_a_sheet_ || css.find("@import") != std::string_view::npos;
            note_grounds(css);
        }
    }
}

void HtmlStyles::note_grounds(std::string_view css) {
    for (const auto block : split(css, '}')) {
        const auto has = [&](std::string_view word) { return block.find(word) != std::string_view::npos; };
        places_grounds_ = places_grounds_ || ((has("absolute") || has("fixed")) && has("background"));
    }
}

ElementStyle HtmlStyles::computed_style_of(const GumboNode& element, const ComputedStyle& parent) const {
    bool has_doubtful_rules = false;
    const auto look_by = [&](Match least) {
        Declarations declarations;
        defaults_.add_for(element, least, declarations);
        for (const auto& [attribute, property] : {std::pair{"color", "color:"},
                                                  {"text", "color:"},
                                                  {"bgcolor", "background:"},
                                                  {"background", "background-image:url()"},
                                                  {"hidden", "display:none;"},
                                                  {"width", "width:"},
                                                  {"height", "height:"}}) {
            if (const char* value = attribute_of(element, attribute)) {
                add_declarations(property + std::string(value), declarations);
            }
        }
        has_doubtful_rules = sheet_.add_for(element, least, declarations);
        if (const char* style = attribute_of(element, "style")) {
            add_declarations(style, declarations);
        }
        return markup::computed_style_of(std::move(declarations), parent);
    };
    ElementStyle sure = look_by(Match::yes);
    if (has_doubtful_rules && look_by(Match::maybe).appearance.sight() != sure.appearance.sight()) {
        sure.appearance.is_unsure = true;
    }
    // The parser opens a tag again in each block after the one that left it unclosed.
    const bool is_reopened = (element.parse_flags & GUMBO_INSERTION_RECONSTRUCTED_FORMATTING_ELEMENT) != 0;
    if (is_reopened && sure.appearance.is_struck && !parent.is_struck) {
        sure.appearance.is_struck = false;
        sure.appearance.is_unsure = true;
    }
    return sure;
}

}  // namespace rolecall::markup
