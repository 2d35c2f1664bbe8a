// A record, with what the workspace knows about it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "record/record.hpp"
#include "store/receipts.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(Decision, accept, reject)

/// The record's status, unless a person rejected it or a newer CV took its place. Only `accepted` goes out.
BOOST_DEFINE_ENUM_CLASS(Standing, accepted, needs_review, failed, rejected, superseded)

/// What a run was asked to do, so that a later one can tell whether it asks for more.
struct Provenance {
    std::string model{};       ///< As typed; empty for the built-in reader.
    std::string enrichment{};  ///< The source of profiles; empty for none.
    std::string ocr_language{};
    std::string program{};  ///< A hash of the code that reads a CV.

    bool operator==(const Provenance&) const = default;
};

/// Times are UTC, as 2026-12-31T21:30:00.000Z.
struct StoredRecord {
    Record record;
    Standing standing = Standing::failed;
    std::int64_t revision = 0;  ///< Grows with every change.
    std::optional<Decision> decision{};
    bool corrected = false;
    Text superseded_by{};  ///< Once it is superseded for all of its ids.
    Receipts receipts{};
    std::string first_seen{};
    std::string changed_at{};
    Provenance provenance{};
    std::string read_at{};
};

/// Whether a person has had a say, which no extraction overrules.
inline bool is_reviewed(const StoredRecord& stored) {
    return stored.corrected || stored.decision ||
           std::ranges::count(stored.record.flags, FlagCode::reopened, &Flag::code) > 0;
}

}  // namespace rolecall
