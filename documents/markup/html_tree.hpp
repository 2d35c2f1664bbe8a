// A page as Gumbo parses it.
#pragma once

#include <gumbo.h>

#include <memory>
#include <span>
#include <string_view>

namespace rolecall::markup {

using HtmlTree = std::unique_ptr<GumboOutput, void (*)(GumboOutput*)>;

/// The text must outlive it. Throws a Refusal for a page that is nested too deeply.
HtmlTree parse_html(std::string_view html);

std::span<GumboNode*> children_of(const GumboNode& node);

/// Null where it has none.
const char* attribute_of(const GumboNode& node, const char* name);

bool is_text(const GumboNode& node);

/// An element whose text a browser shows as part of the page.
bool is_content(const GumboNode& node);

}  // namespace rolecall::markup
