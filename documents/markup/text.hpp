#pragma once

#include <string_view>

#include "documents/document.hpp"
#include "documents/markup/pictures.hpp"

namespace rolecall::markup {

/// Plain text or Markdown, in UTF-8. Sets the route.
void read_text(std::string_view text, Pictures& pictures, Document& document);

}  // namespace rolecall::markup
