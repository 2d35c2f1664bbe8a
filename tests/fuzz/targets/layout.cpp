// Words anywhere on two pages.
#include "documents/layout/layout.hpp"

#include <array>

#include "base/text.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target layout_target([](std::string_view bytes) {
    static constexpr auto texts =
        std::to_array<std::string_view>({"Cook", "2019", "–", "Present", "•", "Jan", "EXPERIENCE", "and", "long-", "E",
                                         "", "Page", "2", "é", "Ltd,", "\u00AD"});
    constexpr std::size_t word_bytes = 5;
    std::vector<layout::PageWords> pages(2, {.page = {595, 842}});
    for (; bytes.size() >= word_bytes; bytes.remove_prefix(word_bytes)) {
        const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
        const double left = byte(0) * 2.3;
        const double top = byte(1) * 3.3;
        const layout::Rect box{left, top, left + byte(2), top + byte(3) % 32};
        pages[byte(4) / 128].words.push_back({std::string(texts[byte(4) % texts.size()]), box});
    }
    Document document;
    layout::lay_out(pages, document);
    for (const auto& line : document.lines) {
        require(!trim(line.text).empty() && valid_utf8(line.text) == line.text);
    }
});

}  // namespace
}  // namespace rolecall::fuzz
