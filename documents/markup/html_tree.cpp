#include "documents/markup/html_tree.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

/// Gumbo takes time in the square of the depth, so a deep page is refused before it is parsed.
void check_open_tags(std::string_view html) {
    static const std::set<GumboTag> need_no_end{GUMBO_TAG_BR,   GUMBO_TAG_HR,    GUMBO_TAG_IMG, GUMBO_TAG_META,
                                                GUMBO_TAG_LINK, GUMBO_TAG_INPUT, GUMBO_TAG_COL, GUMBO_TAG_WBR,
                                                GUMBO_TAG_P,    GUMBO_TAG_LI,    GUMBO_TAG_TD,  GUMBO_TAG_TH,
                                                GUMBO_TAG_TR,   GUMBO_TAG_DD,    GUMBO_TAG_DT,  GUMBO_TAG_OPTION};
    // The end of a paragraph or cell closes what is open in it.
    constexpr int closed_unasked = 2000;
    int open = 0;
    for (auto at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        const bool closes = html.substr(at).starts_with("</");
        const auto rest = html.substr(at + (closes ? 2 : 1), 40);
        const auto name = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        if (!name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
            !need_no_end.contains(gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size())))) {
            open = std::max(open + (closes ? -1 : 1), 0);
            check_nesting(open - closed_unasked, max_html_nesting);
        }
    }
}

bool has_drawn_text(const GumboNode& node) {
    const auto is_or_has = [](const GumboNode* child) {
        return child->type == GUMBO_NODE_ELEMENT && has_drawn_text(*child);
    };
    const std::string name = tag_name(node);
    return name == "text" || name == "tspan" || std::ranges::any_of(children_of(node), is_or_has);
}

}  // namespace

HtmlTree parse_html(std::string_view html) {
    check_open_tags(html);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    return {gumbo_parse_with_options(&options, html.data(), html.size()),
            [](GumboOutput* output) { gumbo_destroy_output(&kGumboDefaultOptions, output); }};
}

std::span<GumboNode*> children_of(const GumboNode& node) {
    return {reinterpret_cast<GumboNode**>(node.v.element.children.data), node.v.element.children.length};
}

const char* attribute_of(const GumboNode& node, const char* name) {
    const auto* attribute = gumbo_get_attribute(&node.v.element.attributes, name);
    return attribute != nullptr ? attribute->value : nullptr;
}

std::string tag_name(const GumboNode& element) {
    const GumboStringPiece written = element.v.element.original_tag;
    if (element.v.element.tag != GUMBO_TAG_UNKNOWN || written.length < 3) {
        return gumbo_normalized_tagname(element.v.element.tag);
    }
    const std::string_view tag(written.data + 1, written.length - 1);
    return boost::to_lower_copy(std::string(tag.substr(0, tag.find_first_of(" \t\r\n/>"))));
}

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(" \t\r\n")));
    }
    return words;
}

bool is_text(const GumboNode& node) {
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA;
}

bool is_content(const GumboNode& node) {
    static const std::set<GumboTag> not_content{GUMBO_TAG_HEAD,     GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE, GUMBO_TAG_TITLE,
                                                GUMBO_TAG_NOSCRIPT, GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT};
    return node.type == GUMBO_NODE_ELEMENT && !not_content.contains(node.v.element.tag) &&
           (node.v.element.tag_namespace != GUMBO_NAMESPACE_SVG || has_drawn_text(node));
}

}  // namespace rolecall::markup
