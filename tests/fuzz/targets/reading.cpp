// Any text, through the built-in reader and the checks.
#include "fuzz/target.hpp"
#include "reader/marked_up.hpp"
#include "record/record_json.hpp"
#include "record/submission_json.hpp"

namespace rolecall::fuzz {
namespace {

const Target reading_target([](std::string_view bytes) {
    const Document document = test::marked_up(printable(bytes));
    if (document.lines.empty() || std::ranges::any_of(document.lines, [](const Line& line) {
            return line.text.empty() || trim(line.text) != line.text;
        })) {
        return;
    }
    Reading reading = test::read_and_check(document);
    settle(reading.record);
    require_sound(to_json(reading.submission));
    require_sound(to_json(reading.record));
});

}  // namespace
}  // namespace rolecall::fuzz
