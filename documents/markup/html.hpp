#pragma once

#include <string_view>

#include "documents/document.hpp"
#include "documents/markup/pictures.hpp"

namespace rolecall::markup {

/// By the start of a text, which is trimmed.
bool is_html(std::string_view start);

/// Sets the lines, and adds to the links and hidden words. Nothing that the page refers to is fetched.
void read_html(std::string_view html, Pictures& pictures, Document& document);

}  // namespace rolecall::markup
