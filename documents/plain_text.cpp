#include "documents/plain_text.hpp"

#include <fmt/core.h>

namespace rolecall {

std::string plain_text(const Document& document) {
    std::string text;
    for (const auto& line : document.lines) {
        text += line.text;
        text += '\n';
    }
    return text;
}

std::string numbered_text(const Document& document) {
    std::string text;
    int number = 0;
    for (const auto& line : document.lines) {
        // A blank line costs one token, and shows the model where an entry starts.
        const bool set_apart = number > 0 && line.gap_above >= 40;
        text += fmt::format("{}{}| {}\n", set_apart ? "\n" : "", ++number, line.text);
    }
    if (!document.links.empty()) {
        text += "\nLink targets:\n";
    }
    for (const auto& link : document.links) {
        text += link + '\n';
    }
    return text;
}

}  // namespace rolecall
