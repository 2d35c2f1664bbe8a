// Any text, through dates, sections, the built-in reader and the checks.
#include "agent/builtin/read.hpp"
#include "record/checks/check.hpp"
#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "support/typed_document.hpp"
#include "target.hpp"

void fuzz(std::string_view bytes) {
    using namespace rolecall;
    constexpr PartialDate today{2026, 12, 31};
    const Document document = test::typed_document(printable(bytes));
    if (document.lines.empty()) {
        return;
    }
    const Outline outline = outline_of(document, today);
    for (const auto& range : outline.dates) {
        require(!range.start.date || is_valid(*range.start.date));
        require(!range.end || !range.end->date || is_valid(*range.end->date));
    }
    const LookUp nothing = [](ReferenceKind, const std::string& name) { return Lookup{name}; };
    Reading reading =
        check_submission(builtin::read(document, outline), CvText(document, outline), outline, today, nothing);
    settle(reading.record);
    require_sound(to_json(reading.submission));
    require_sound(to_json(reading.record));
}
