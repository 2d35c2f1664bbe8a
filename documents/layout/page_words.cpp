#include "documents/layout/page_words.hpp"

#include <cmath>

namespace rolecall::layout {

void add_passages(const std::vector<PlacedWord>& words, int page, bool is_struck, Document& document) {
    const PlacedWord* last = nullptr;
    Rect area;
    for (const auto& word : words) {
        if (last != nullptr && std::abs(word.box.top - last->box.top) < 2 * word.box.height()) {
            area = around(area, word.box);
            document.hidden.back().text += ' ' + word.text;
        } else {
            area = word.box;
            document.hidden.push_back({word.text, is_struck, page});
        }
        document.hidden.back().box = measured(area);
        last = &word;
    }
}

}  // namespace rolecall::layout
