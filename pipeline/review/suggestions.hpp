// For each doubt, the corrections that a reviewer may choose without typing: what another reader made of the same
// lines, the built-in reader's runner-up, or an outside profile's date.
#pragma once

#include "base/json.hpp"
#include "pipeline/review/correction.hpp"
#include "pipeline/review/open_flags.hpp"

namespace rolecall {

struct Suggestion {
    std::string source;  ///< Whose reading it is, in words.
    std::optional<RoleCorrection> role{};
    PersonCorrection person{};

    bool operator==(const Suggestion&) const = default;
};

struct OpenFlag {
    std::size_t flag = 0;  ///< Among the record's flags.
    FlagSubject subject{};
    std::vector<Suggestion> suggestions{};
};

struct OtherReading {
    std::string reader;
    Record record;  ///< Its person and roles.
};

/// What a run knew and left out of its record.
struct Alternatives {
    std::vector<OtherReading> readings{};
    std::vector<RoleCorrection> left_out{};  ///< The entries that the built-in reader took for no role.
    std::string email{};                     ///< The first in the text.
};

/// `events` are those of the record's trace, and may be none.
Alternatives alternatives_in(const std::vector<json::value>& events, const Document& document, PartialDate as_of);

/// One for each flag that is more than a note.
std::vector<OpenFlag> open_flags(const Record& record, const Alternatives& alternatives);

}  // namespace rolecall
