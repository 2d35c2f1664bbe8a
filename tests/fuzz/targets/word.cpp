// A Word file's body, styles and numbering, parted by form feeds.
#include "documents/markup/word.hpp"

#include "base/text.hpp"
#include "fuzz/parsed_document.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target word_target([](std::string_view bytes) {
    auto parts = split(bytes, '\f');
    parts.resize(3);
    Document document;
    markup::Pictures pictures([](const auto& /*picture*/) { return layout::PageWords{}; }, document);
    markup::read_word({std::string(parts[0]), std::string(parts[1]), std::string(parts[2])}, pictures, document);
    require_parent_accepts(document);
});

}  // namespace
}  // namespace rolecall::fuzz
