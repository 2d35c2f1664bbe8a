#include "store/exports/postgres/ledger.hpp"

#include <algorithm>
#include <tuple>

#include "store/stored_record.hpp"

namespace rolecall::postgres {
namespace {

bool knows(const Version& version, const std::string& event) {
    return std::ranges::find(version.history, event) != version.history.end();
}

/// Workspaces are copied and restored, so their names prove nothing; what each has seen does.
bool may_replace(const Version& offered, const Version& held) {
    if (offered.erased_at != held.erased_at) {
        return offered.erased_at > held.erased_at;
    }
    if (offered.event == held.event) {
        return offered.changed_at >= held.changed_at;
    }
    if (knows(offered, held.event) != knows(held, offered.event)) {
        return knows(offered, held.event);
    }
    const auto rank = [](const Version& version) {
        return std::tie(version.authority, version.event_at, version.event);
    };
    return rank(offered) > rank(held);
}

void supersede(Entry& entry) {
    entry.listing.reset();
    entry.version.standing = name_of(Standing::superseded);
}

}  // namespace

Answer offer(Ledger& ledger, const std::string& id, Entry offered) {
    if (const auto held = ledger.find(id);
        held != ledger.end() && !may_replace(offered.version, held->second.version)) {
        return held->second.version.authority == Authority::erasure ? Answer::erased : Answer::outdated;
    }
    Entry& entry = ledger[id] = std::move(offered);
    if (!entry.listing || !entry.listing->external_id) {
        return Answer::taken;
    }
    for (auto& [other_id, other] : ledger) {
        if (other_id == id || !other.listing || other.listing->external_id != entry.listing->external_id) {
            continue;
        }
        // As in a workspace, the lower id wins a tie.
        if (std::tie(other.listing->arrival, id) > std::tie(entry.listing->arrival, other_id)) {
            supersede(entry);
            return Answer::superseded;
        }
        supersede(other);
    }
    return Answer::taken;
}

}  // namespace rolecall::postgres
