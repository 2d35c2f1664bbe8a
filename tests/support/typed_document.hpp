#pragma once

#include <string_view>

#include "base/text.hpp"
#include "documents/document.hpp"

namespace rolecall::test {

/// A document of unstyled lines. A blank line becomes a gap above the next one, and takes no number.
inline Document typed_document(std::string_view text) {
    Document document{.route = "text"};
    bool gap = false;
    for (const auto row : split(text, '\n')) {
        if (trim(row).empty()) {
            gap = true;
            continue;
        }
        document.lines.push_back({.text = std::string(trim(row)), .gap_above = gap ? 100 : 0});
        gap = false;
    }
    return document;
}

}  // namespace rolecall::test
