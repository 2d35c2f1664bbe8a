// The formats that have no fixed pages: Word, OpenDocument, RTF, HTML, Markdown and text.
#pragma once

#include <string_view>

#include "documents/document.hpp"
#include "documents/markup/pictures.hpp"

namespace rolecall::markup {

/// Throws a ParseError, with the document's route set as far as it is known, or NeedsConversion.
void read_markup(std::string_view bytes, const ReadPicture& read_picture, Document& document);

}  // namespace rolecall::markup
