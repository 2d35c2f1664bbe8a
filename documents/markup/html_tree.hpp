// A page as Gumbo parses it.
#pragma once

#include <gumbo.h>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall::markup {

using HtmlTree = std::unique_ptr<GumboOutput, void (*)(GumboOutput*)>;

/// The text must outlive it. Throws a ParseError for a page that is nested too deeply.
HtmlTree parse_html(std::string_view html);

std::span<GumboNode*> children_of(const GumboNode& node);

/// Null where it has none.
const char* attribute_of(const GumboNode& node, const char* name);

/// In lower case.
std::string tag_name(const GumboNode& element);

/// Such as the classes in an attribute.
std::vector<std::string_view> words_in(std::string_view text);

bool is_text(const GumboNode& node);

/// An element whose text a browser shows as part of the page.
bool is_content(const GumboNode& node);

}  // namespace rolecall::markup
