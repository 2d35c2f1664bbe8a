#include "store/exports/postgres/sync.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "store/database.hpp"
#include "store/exports/postgres/offer.hpp"
#include "store/exports/postgres/tables.hpp"

namespace rolecall {
namespace {

using namespace postgres;

constexpr std::size_t records_per_transaction = 200;

bool is_listed(const Ledger& ledger, const std::string& id) {
    const auto found = ledger.find(id);
    return found != ledger.end() && found->second.listing;
}

class Sync {
public:
    Sync(Store& store, const std::string& url, const std::string& schema, Reference& reference)
        : store_(store),
          reference_(reference),
          imported_(reference.imported_kinds()),
          tables_(url, schema),
          summary_{tables_.destination()} {}

    SyncSummary run() {
        send_all(ids_to_offer(store_));
        // The newer CV that kept one out may have left since, or moved to another candidate.
        is_last_pass_ = true;
        send_all(std::exchange(to_retry_, {}));
        tables_.drop_unused_reference();
        return summary_;
    }

private:
    struct Item {
        std::string id;
        Offer offer;
        Answer answer = Answer::taken;
        bool is_written = false;
    };

    void send_all(const std::vector<std::string>& ids) {
        for (std::size_t first = 0; first < ids.size(); first += records_per_transaction) {
            send(std::span(ids).subspan(first, std::min(records_per_transaction, ids.size() - first)));
        }
    }

    void send(std::span<const std::string> ids) {
        std::vector<Item> items;
        std::vector<std::string> candidates;
        for (const auto& id : ids) {
            const auto& contribution =
                items.emplace_back(Item{id, offer_of(store_, id, imported_)}).offer.report.contribution;
            for (const auto& filing : contribution ? contribution->filings : std::vector<Filing>()) {
                candidates.push_back(filing.external_id);
            }
        }
        Ledger ledger;
        tables_.exchange(ids, candidates, [&](const Ledger& held) {
            ledger = held;
            for (auto& item : items) {
                item.answer = offer(ledger, item.id, item.offer.report);
            }
            return writes_between(held, ledger, items);
        });
        store_.database().write([&] {
            for (const auto& item : items) {
                note_delivery(item, is_listed(ledger, item.id));
                count(item, is_listed(ledger, item.id));
            }
        });
    }

    Writes writes_between(const Ledger& before, const Ledger& after, std::vector<Item>& items) {
        Writes writes;
        for (const auto& [id, entry] : after) {
            if (const auto old = before.find(id); old == before.end() || old->second.version != entry.version) {
                writes.versions.emplace(id, entry);
            }
            if (is_listed(before, id) && !entry.listing) {
                writes.unlisted.emplace_back(id);
                ++summary_.withdrawn;
            }
            const Listing former = is_listed(before, id) ? *before.at(id).listing : Listing();
            if (entry.listing && *entry.listing != former) {
                writes.shares.push_back({id, *entry.listing, links_to_write(former, *entry.listing)});
            }
        }
        EntryIds linked;
        for (auto& item : items) {
            const bool was_listed = is_listed(before, item.id);
            const auto& listing = after.at(item.id).listing;
            if (!listing) {
                continue;
            }
            add_linked(linked, item, *listing);
            const bool is_rewritten = !was_listed || before.at(item.id).listing->digest != listing->digest;
            if (is_rewritten) {
                item.offer.line.as_object()["listing"] = to_json(*listing);
                writes.listed.push_back(std::move(item.offer.line));
            }
            item.is_written = is_rewritten || shared_by(*before.at(item.id).listing) != shared_by(*listing);
            if (item.is_written) {
                ++(was_listed ? summary_.updated : summary_.added);
            }
        }
        writes.reference = reference_rows(reference_, linked);
        return writes;
    }

    /// A workspace speaks only for the entries to which its own links in the database lead.
    static void add_linked(EntryIds& linked, const Item& item, const Listing& listing) {
        if (item.answer == Answer::taken) {
            add_entry_ids(linked, item.offer.line);
        } else if (const auto& own = item.offer.report.contribution) {
            for (const auto& link : shared_by(listing).borrowed_links) {
                if (std::ranges::count(own->links, link) > 0) {
                    add_entry_id(linked, link);
                }
            }
        }
    }

    /// For the answer to a person who asks who was given their data.
    void note_delivery(const Item& item, bool is_there) {
        Database& database = store_.database();
        if (!is_there) {
            database.run(R"(
                UPDATE deliveries SET withdrawn_at = ? WHERE destination = ? AND withdrawn_at IS NULL
                AND document = (SELECT key FROM documents WHERE id = ?))",
                         utc_now(), summary_.destination, item.id);
        } else if (item.answer == Answer::taken) {
            database.run(R"(
                INSERT INTO deliveries SELECT key, ?1, ?2, ?2, NULL FROM documents WHERE id = ?3
                ON CONFLICT DO UPDATE SET last_at = ?2, withdrawn_at = NULL WHERE ?4)",
                         summary_.destination, utc_now(), item.id, item.is_written);
        }
    }

    void count(const Item& item, bool is_there) {
        const auto standing = item.offer.standing;
        const bool is_kept_out =
            standing == Standing::accepted && (item.answer == Answer::superseded || item.answer == Answer::doubtful);
        if (item.answer == Answer::erased) {
            summary_.erased_elsewhere += standing ? 1 : 0;
        } else if (is_kept_out && !is_last_pass_) {
            to_retry_.push_back(item.id);
        } else if (is_kept_out) {
            ++(item.answer == Answer::doubtful ? summary_.doubtful : summary_.superseded_elsewhere);
        } else if (item.answer == Answer::outdated && (is_there || standing == Standing::accepted)) {
            ++summary_.outdated;
        } else if (standing == Standing::accepted) {
            summary_.unchanged += item.is_written ? 0 : 1;
            summary_.roles_held_back += item.offer.roles_held_back;
        } else if (standing) {
            ++summary_.held_back[*standing];
        }
    }

    Store& store_;
    Reference& reference_;
    std::set<ReferenceKind> imported_;
    Tables tables_;
    SyncSummary summary_;
    std::vector<std::string> to_retry_;
    bool is_last_pass_ = false;
};

}  // namespace

SyncSummary sync_to_postgres(Store& store, const std::string& url, const std::string& schema, Reference& reference) {
    return Sync(store, url, schema, reference).run();
}

}  // namespace rolecall
