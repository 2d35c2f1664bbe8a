// Whether a CV that the workspace already knows is read again. docs/batch.md has these rules as a table.
#pragma once

#include <optional>
#include <string>

#include "store/store.hpp"

namespace rolecall {

/// What this run asks for.
struct Ask {
    Provenance provenance{};
    std::string prompt_version{};
    bool force = false;
    std::optional<Status> redo{};  ///< Only records of this status are read again.
    Text forced_since{};           ///< When the forced run began that this one resumes.
};

/// `keep_stale`: today's run would give another reading, but that would cost money or lose what was paid for.
/// `triage`: read it for nothing first, to learn whether `redo` applies.
BOOST_DEFINE_ENUM_CLASS(Step, keep, keep_stale, read, triage)

/// `as_of` is the date that the record is to have.
Step next_step(const std::optional<StoredRecord>& earlier, const Ask& ask, PartialDate as_of);

/// Whether a new reading takes the earlier one's place.
bool replaces(const StoredRecord& earlier, const Record& later, const Ask& ask);

/// Whether stored text is what parsing the file would give today.
bool is_reusable(const StoredText& text, std::string_view parser, std::string_view ocr_language);

bool failed_alike(const Record& a, const Record& b);

}  // namespace rolecall
