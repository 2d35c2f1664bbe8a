// Any text, through the dates and sections that every reader is checked against.
#include "fuzz/target.hpp"
#include "record/outline/outline.hpp"
#include "support/typed_document.hpp"

namespace rolecall::fuzz {
namespace {

const Target dates_target([](std::string_view bytes) {
    const Document document = test::typed_document(printable(bytes));
    if (document.lines.empty()) {
        return;
    }
    const Outline outline = outline_of(document, {2026, 12, 31});
    for (const auto& range : outline.dates) {
        require(!range.start.date || is_valid(*range.start.date));
        require(!range.end || !range.end->date || is_valid(*range.end->date));
        for (const auto& [line, begin, end] : range.ranges) {
            require(begin < end && end <= document.lines.at(static_cast<std::size_t>(line - 1)).text.size());
        }
    }
    int covered = 0;
    for (const auto& section : outline.sections) {
        require(section.first_line == covered + 1 && section.last_line >= section.first_line);
        covered = section.last_line;
    }
    require(covered == std::ssize(document.lines));
});

}  // namespace
}  // namespace rolecall::fuzz
