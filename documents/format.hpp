// A file's format, from its first bytes and never from its name. This runs outside the worker, to choose one, so it
// compares signatures and parses nothing. libmagic would turn away files that open: a PDF with a blank line or a
// web server's warning before its header, and a DOCX whose parts are zipped in another order.
#pragma once

#include <string_view>

#include "base/enum_names.hpp"

namespace rolecall {

/// `zip` and `ole` are containers, which a worker looks into. `text` includes HTML and Markdown, and
/// `archive` is any but zip.
BOOST_DEFINE_ENUM_CLASS(Format, pdf, zip, ole, rtf, png, jpeg, webp, tiff, heic, text, archive)

Format format_of(std::string_view bytes);

/// A Word or OpenDocument file is a zip archive too, and mail programs rename some. It has a member of such a name.
inline bool marks_office_file(std::string_view member) {
    return member == "[Content_Types].xml" || member == "META-INF/manifest.xml";
}

inline bool is_picture(Format format) {
    return format >= Format::png && format <= Format::heic;
}

}  // namespace rolecall
