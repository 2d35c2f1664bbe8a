// Applies today's reference data to a record, without the CV or a model.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "record/record.hpp"
#include "refdata/reference.hpp"
#include "store/store.hpp"

namespace rolecall {

/// Brings the links, seniority, skill ids, notes and `reference_version` up to date, as a fresh offline extraction
/// would give them. A person's or a model's choice stays while its entry exists, and a model's only while the
/// curation allows it.
void relink(Record& record, Reference& reference);

/// The record as an export would give it: relinked and stored, if it was linked against other reference data.
std::optional<StoredRecord> with_current_links(Store& store, Reference& reference, std::optional<StoredRecord> stored);

struct LinkChange {
    std::string_view field;  ///< "organisation", "occupation", "nearest_occupation", "seniority" or "skill".
    std::string name;        ///< As the CV writes it.
    Text before{};
    Text after{};
};

struct RelinkOptions {
    bool is_dry_run = false;
    std::function<void(const Record&, const LinkChange&)> on_change{};
};

struct RelinkReport {
    std::int64_t stale = 0;
    std::int64_t changed = 0;  ///< In more than their version.
};

/// Relinks and stores every record that was linked against other reference data. With none, it costs one query.
RelinkReport relink_stale(Store& store, Reference& reference, const RelinkOptions& options = {});

}  // namespace rolecall
