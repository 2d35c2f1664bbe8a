#pragma once

#include <string>
#include <string_view>

#include "reader/read.hpp"
#include "record/checks/check.hpp"
#include "support/typed_document.hpp"

namespace rolecall::test {

/// Like `typed_document`, with **bold** and with "# " before a line in a larger size.
inline Document marked_up(std::string_view text) {
    Document document = typed_document(text);
    for (auto& line : document.lines) {
        const bool is_large = line.text.starts_with("# ");
        const std::string marked = line.text.substr(is_large ? 2 : 0);
        line.size = is_large ? 160 : 110;
        line.text.clear();
        bool bold = false;
        for (std::size_t at = 0; at < marked.size(); bold = !bold) {
            const std::size_t end = std::min(marked.find("**", at), marked.size());
            if (end > at) {
                line.runs.push_back({line.text.size(), line.text.size() + end - at, line.size, bold});
            }
            line.text += marked.substr(at, end - at);
            at = end + 2;
        }
        line.bold = line.runs.size() == 1 && line.runs.front().bold;
    }
    return document;
}

/// The built-in reader's answer, through the checks that every reader passes.
inline Reading read_and_check(const Document& document) {
    constexpr PartialDate today{2026, 12, 31};
    const Outline outline = outline_of(document, today);
    return check_submission(builtin::read(document, outline), CvText(document, outline), today,
                            [](ReferenceKind /*kind*/, const std::string& /*text*/) { return Lookup(); });
}

inline bool is_accepted(const Reading& reading) {
    const auto& [faults, cv_flags, unconfirmed] = reading.check_flags;
    return faults.empty() && cv_flags.empty() && unconfirmed.empty() &&
           reading.record.confidence >= builtin::default_min_confidence();
}

}  // namespace rolecall::test
