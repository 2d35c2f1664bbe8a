// A Word file's body, styles and numbering, parted by form feeds.
#include "documents/markup/word.hpp"

#include "base/text.hpp"
#include "documents/document_json.hpp"
#include "documents/parse_error.hpp"
#include "target.hpp"

void fuzz(std::string_view bytes) {
    using namespace rolecall;
    auto parts = split(bytes, '\f');
    parts.resize(3);
    Document document;
    markup::Pictures pictures([](const auto& /*picture*/) { return layout::PageWords{}; }, document);
    try {
        markup::read_word({std::string(parts[0]), std::string(parts[1]), std::string(parts[2])}, pictures, document);
    } catch (const ParseError&) {
        return;
    }
    require_sound(to_json(document));
}
