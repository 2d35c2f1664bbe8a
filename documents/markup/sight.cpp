#include "documents/markup/sight.hpp"

#include "documents/layout/cues.hpp"
#include "documents/layout/lines.hpp"

namespace rolecall::markup {

void list_unsure_lines(Document& document) {
    constexpr int longest_banner = 12;  // Lines.
    bool in_banner = true;
    int number = 0;
    for (auto& line : document.lines) {
        ++number;
        const bool has_overlay =
            line.text.find("\u0336") != std::string::npos || line.text.find("\u0335") != std::string::npos;
        const bool is_marked =
            std::erase_if(line.shaky, [](const ShakyWord& word) { return word.confidence == unsure_mark; }) > 0 ||
            has_overlay;
        in_banner = in_banner && number <= longest_banner && !layout::is_heading_line(line);
        if (is_marked && !layout::is_heading_line(line) && (!in_banner || layout::date_shape(line.text).points > 1)) {
            document.unsure_lines.push_back(number);
        }
    }
}

}  // namespace rolecall::markup
