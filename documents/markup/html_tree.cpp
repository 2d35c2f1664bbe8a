#include "documents/markup/html_tree.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "documents/refusal.hpp"

namespace rolecall::markup {
namespace {

/// Gumbo takes time in the square of the depth, so a deep page is refused before it is parsed.
void check_open_tags(std::string_view html) {
    static const std::set<GumboTag> need_no_end{GUMBO_TAG_BR,   GUMBO_TAG_HR,    GUMBO_TAG_IMG, GUMBO_TAG_META,
                                                GUMBO_TAG_LINK, GUMBO_TAG_INPUT, GUMBO_TAG_COL, GUMBO_TAG_WBR,
                                                GUMBO_TAG_P,    GUMBO_TAG_LI,    GUMBO_TAG_TD,  GUMBO_TAG_TH,
                                                GUMBO_TAG_TR,   GUMBO_TAG_DD,    GUMBO_TAG_DT,  GUMBO_TAG_OPTION};
    constexpr int unclosed_by_carelessness = 2000;
    int open = 0;
    for (auto at = html.find('<'); at != std::string_view::npos; at = html.find('<', at + 1)) {
        const bool closes = html.substr(at).starts_with("</");
        const auto rest = html.substr(at + (closes ? 2 : 1), 40);
        const auto name = rest.substr(0, rest.find_first_of(" \t\r\n/>"));
        if (!name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
            !need_no_end.contains(gumbo_tagn_enum(name.data(), static_cast<unsigned>(name.size())))) {
            open = std::max(open + (closes ? -1 : 1), 0);
            check_nesting(open - unclosed_by_carelessness);
        }
    }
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

bool is_text(const GumboNode& node) {
    return node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA;
}

bool is_content(const GumboNode& node) {
    static const std::set<GumboTag> not_content{GUMBO_TAG_HEAD,   GUMBO_TAG_SCRIPT, GUMBO_TAG_STYLE,
                                                GUMBO_TAG_SVG,    GUMBO_TAG_TITLE,  GUMBO_TAG_NOSCRIPT,
                                                GUMBO_TAG_IFRAME, GUMBO_TAG_SELECT, GUMBO_TAG_DEL};
    return node.type == GUMBO_NODE_ELEMENT && !not_content.contains(node.v.element.tag);
}

}  // namespace rolecall::markup
