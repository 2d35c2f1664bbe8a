#include "mcp/cleaning.hpp"

#include <re2/re2.h>

#include "base/text.hpp"

namespace rolecall::mcp {

std::string cleaned_text(std::string_view text) {
    // Joiners stay, as Persian and Indic names are spelled with them.
    static const RE2 invisible(R"([\x{200B}\x{202A}-\x{202E}\x{2060}-\x{2069}\x{FEFF}\x{E0000}-\x{E01EF}])");
    std::string cleaned = printable(valid_utf8(text));
    RE2::GlobalReplace(&cleaned, invisible, "\uFFFD");
    return cleaned;
}

void clean_strings(json::value& value) {
    if (auto* members = value.if_object()) {
        for (auto& member : *members) {
            clean_strings(member.value());
        }
    } else if (auto* elements = value.if_array()) {
        for (auto& element : *elements) {
            clean_strings(element);
        }
    } else if (value.is_string()) {
        value = cleaned_text(value.get_string());
    }
}

}  // namespace rolecall::mcp
