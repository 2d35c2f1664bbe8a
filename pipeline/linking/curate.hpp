// A change to the curation, and what it does to the stored records.
#pragma once

#include "pipeline/linking/name_index.hpp"

namespace rolecall {

struct Curated {
    CurationReport report;
    std::size_t records = 0;  ///< Those in which a link comes, goes or moves.
};

/// Relinks the first of those records at once. The rest follow when they are next shown or exported, as a common name
/// may be in most records. Throws CurationRefused.
Curated curate_records(Store& store, Reference& reference, NameIndexes& names, const CurationRequest& request);

}  // namespace rolecall
