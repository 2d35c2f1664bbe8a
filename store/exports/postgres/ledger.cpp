#include "store/exports/postgres/ledger.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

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

/// In place of the same workspace's earlier one, unless this one comes from an old copy of it.
void contribute(Listing& listing, const Report& report, bool is_author) {
    const Contribution& given = *report.contribution;
    auto& all = listing.contributions;
    const auto earlier = std::ranges::find_if(all, [&](const Contribution& old) {
        return old.lineage == given.lineage || knows(report.version, old.lineage);
    });
    if (earlier == all.end()) {
        all.push_back(given);
    } else if (is_author || earlier->changed_at <= given.changed_at) {
        listing.author = listing.author == earlier->lineage ? given.lineage : listing.author;
        *earlier = given;
    }
    std::ranges::sort(all, {}, &Contribution::lineage);
}

/// A CV that came under ids goes once it stands for none of them.
void unlist_if_superseded(Entry& entry) {
    std::vector<std::string> filed_by;
    for (const auto& contribution : entry.listing->contributions) {
        if (contribution.has_ids) {
            filed_by.push_back(contribution.lineage);
        }
    }
    if (!filed_by.empty() && filings_of(*entry.listing).empty()) {
        entry.listing.reset();
        entry.version.standing = name_of(Standing::superseded);
        entry.version.filed_by = std::move(filed_by);
    }
}

void unfile(Listing& listing, const std::string& external_id) {
    for (auto& contribution : listing.contributions) {
        std::erase_if(contribution.filings, [&](const Filing& filing) { return filing.external_id == external_id; });
    }
}

Text arrival_for(const Listing& listing, const std::string& external_id) {
    Text latest;
    for (const auto& contribution : listing.contributions) {
        for (const auto& filing : contribution.filings) {
            latest = filing.external_id == external_id ? std::max(latest, Text(filing.arrival)) : latest;
        }
    }
    return latest;
}

/// A workspace that had both would have sent the newer to review.
bool may_displace(const Listing& newer, const Listing& older) {
    return newer.is_confirmed || (!older.is_corrected && !seems_part_of(newer.extent, older.extent));
}

/// Gives each of the entry's candidates to it or to the CV that they have. True if it lost one though it is newer.
bool contest(Ledger& ledger, const std::string& id) {
    Listing& listing = *ledger.at(id).listing;
    bool is_doubted = false;
    for (const auto& [external_id, arrival] : filings_of(listing)) {
        for (auto& [other_id, other] : ledger) {
            const Text others = other.listing && other_id != id ? arrival_for(*other.listing, external_id) : Text();
            if (!others) {
                continue;
            }
            // As in a workspace, the lower id wins a tie.
            const bool is_newer = std::tie(arrival, other_id) > std::tie(*others, id);
            if (is_newer ? may_displace(listing, *other.listing) : !may_displace(*other.listing, listing)) {
                unfile(*other.listing, external_id);
                unlist_if_superseded(other);
            } else {
                unfile(listing, external_id);
                is_doubted = is_doubted || is_newer;
            }
        }
    }
    return is_doubted;
}

void take_reading(Entry& entry, const Report& report) {
    auto earlier = std::exchange(entry.listing, report.reading);
    if (earlier && entry.listing && entry.version.erased_at == report.version.erased_at) {
        entry.listing->contributions = std::move(earlier->contributions);
    }
    entry.version = report.version;
}

}  // namespace

Answer offer(Ledger& ledger, const std::string& id, const Report& report) {
    const auto [place, is_new] = ledger.try_emplace(id);
    Entry& entry = place->second;
    const Entry held = entry;
    const bool outranks = is_new || may_replace(report.version, held.version);
    const bool knows_same_erasure = held.version.erased_at == report.version.erased_at;

    // A superseded CV comes back under another id, or once its own ids are taken away; never for a better reading.
    const bool was_superseded =
        report.reading && knows_same_erasure && held.version.standing == name_of(Standing::superseded);
    if (was_superseded && !report.contribution->has_ids &&
        std::ranges::count(held.version.filed_by, report.contribution->lineage) == 0) {
        return Answer::superseded;
    }
    const bool is_taken = outranks || (was_superseded && !knows(held.version, report.version.event));
    if (outranks) {
        take_reading(entry, report);
    } else if (is_taken) {
        // This reading stands in until the workspace with the better one exports again.
        entry.listing = report.reading;
        entry.version.standing = report.version.standing;
        entry.version.filed_by.clear();
    }
    if (entry.listing && report.contribution && (is_taken || knows_same_erasure)) {
        contribute(*entry.listing, report, is_taken);
        const bool is_doubted = contest(ledger, id);
        unlist_if_superseded(entry);
        if (!entry.listing) {
            entry = is_taken && !outranks ? held : entry;
            return is_doubted ? Answer::doubtful : Answer::superseded;
        }
    }
    if (is_taken) {
        return Answer::taken;
    }
    return held.version.authority == Authority::erasure ? Answer::erased : Answer::outdated;
}

}  // namespace rolecall::postgres
