// Brings an HR database in PostgreSQL up to date with a workspace. docs/exports.md describes its tables and rules.
// It compares every record and keeps no cursor, so a restored database or workspace needs no special care.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "refdata/reference.hpp"
#include "store/store.hpp"

namespace rolecall {

struct SyncSummary {
    std::string destination;  ///< Without user or password.
    std::int64_t added = 0;
    std::int64_t updated = 0;
    std::int64_t unchanged = 0;
    std::int64_t withdrawn = 0;
    std::map<Standing, std::int64_t> held_back{};
    std::int64_t roles_held_back = 0;
    // Records on which another workspace has the last word.
    std::int64_t outdated = 0;
    std::int64_t superseded_elsewhere = 0;
    std::int64_t erased_elsewhere = 0;
    std::int64_t doubtful = 0;
};

/// Throws RunStopped where another try may get further, and Error otherwise. What was committed by then is whole.
SyncSummary sync_to_postgres(Store& store, const std::string& url, const std::string& schema, Reference& reference);

}  // namespace rolecall
