// All that styles a page: a browser's defaults, the page's own sheets, and its elements' attributes.
#pragma once

#include "documents/markup/computed_style.hpp"
#include "documents/markup/html_tree.hpp"

namespace rolecall::markup {

class HtmlStyles {
public:
    /// Throws a ParseError for a page that is nested too deeply.
    explicit HtmlStyles(const GumboNode& root);

    /// What the root inherits.
    ComputedStyle page_style() const { return {.may_lie_on_more = links_a_sheet_ || places_grounds_}; }

    /// It is unsure where a rule that is not understood would change whether it shows.
    ElementStyle computed_style_of(const GumboNode& element, const ComputedStyle& parent) const;

private:
    void find_sheets(const GumboNode& node, int depth);
    void note_grounds(std::string_view css);

    StyleSheet defaults_;
    StyleSheet sheet_;
    bool links_a_sheet_ = false;
    bool places_grounds_ = false;
};

}  // namespace rolecall::markup
