// What this workspace has to say of one record to an HR database.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "base/json.hpp"
#include "refdata/lookup.hpp"
#include "store/exports/postgres/ledger.hpp"
#include "store/store.hpp"

namespace rolecall::postgres {

struct Offer {
    Report report;
    std::optional<Standing> standing{};  ///< Empty once erased.
    json::value line{};                  ///< Null unless its status is accepted.
    std::int64_t roles_held_back = 0;
};

/// Every record and erasure. Withdrawals come first, as they are the most urgent; but a superseded CV comes last,
/// so that it leaves in the same transaction as its successor arrives.
std::vector<std::string> ids_to_offer(Store& store);

Offer offer_of(Store& store, const std::string& id, const std::set<ReferenceKind>& imported);

}  // namespace rolecall::postgres
