#pragma once

#include <string>
#include <string_view>

namespace rolecall::markup {

/// Converts with LibreOffice, in $TMPDIR. The import filter is forced, or it would open whatever the bytes resemble.
std::string convert_to_docx(std::string_view bytes, std::string_view filter);

}  // namespace rolecall::markup
