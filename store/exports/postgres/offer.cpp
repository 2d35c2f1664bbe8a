#include "store/exports/postgres/offer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "store/database.hpp"
#include "store/exports/line.hpp"

namespace rolecall::postgres {
namespace {

/// PostgreSQL's text cannot hold them, and one record must not block the rest.
void drop_nul_characters(json::value& value) {
    if (auto* text = value.if_string()) {
        text->erase(std::ranges::remove(*text, '\0').begin(), text->end());
    } else if (auto* array = value.if_array()) {
        std::ranges::for_each(*array, drop_nul_characters);
    } else if (auto* object = value.if_object()) {
        for (auto& member : *object) {
            drop_nul_characters(member.value());
        }
    }
}

Authority authority_of(const Record& record) {
    if (record.status == Status::failed) {
        return Authority::failure;
    }
    return record.run.reader == "built-in" && record.run.cost == 0 ? Authority::built_in : Authority::model;
}

Version version_of(Store& store, const StoredRecord& stored) {
    const Record& record = stored.record;
    Version version{.standing = std::string(name_of(stored.standing)),
                    .authority = authority_of(record),
                    .event = record.run.trace_id,
                    .changed_at = stored.changed_at};
    for (const auto& run : store.runs(record.id)) {
        version.history.push_back(run.run.trace_id);
        if (run.run.trace_id == version.event) {
            version.event_at = run.at;
        }
    }
    for (const auto& review : store.reviews(record.id)) {
        version.authority = Authority::person;
        version.history.push_back(version.event = version.event_at = review.at);
    }
    return version;
}

/// In the order by which the store picks a candidate's newest CV.
std::string arrival_of(const StoredRecord& stored) {
    return fmt::format("{} {} {}", stored.received ? iso_text(*stored.received) : stored.first_seen.substr(0, 10),
                       stored.first_seen, stored.record.source.path);
}

}  // namespace

std::vector<std::string> ids_to_offer(Store& store) {
    return store.database().texts(R"(
        SELECT DISTINCT id, 0 AS turn FROM changes
        WHERE kind = 'erased' AND id NOT IN (SELECT id FROM records JOIN documents ON key = document)
        UNION ALL SELECT id, CASE standing WHEN 'accepted' THEN 2 WHEN 'superseded' THEN 3 ELSE 1 END
        FROM records JOIN documents ON key = document
        ORDER BY turn, id)");
}

Offer offer_of(Store& store, const std::string& id) {
    Offer offer;
    // The open query holds one snapshot, so that no record is offered as if it were newer than its own erasure.
    auto erasure = store.database().query(
        "SELECT (SELECT max(at) FROM changes WHERE id = ? AND kind = 'erased') FROM workspace", id);
    erasure.next();
    auto stored = store.load(id);
    offer.entry.version =
        stored ? version_of(store, *stored) : Version{.standing = std::string(exports::erased_standing)};
    offer.entry.version.erased_at = erasure.text(0);
    if (!stored) {
        return offer;
    }
    offer.standing = stored->standing;
    if (stored->standing == Standing::accepted) {
        offer.roles_held_back = exports::hold_back_profile_roles(*stored);
        for (auto& role : stored->record.roles) {
            role.evidence.clear();  // No column holds it.
        }
        offer.line = exports::record_line(*stored);
        offer.line.as_object()["arrival"] = arrival_of(*stored);
        drop_nul_characters(offer.line);
        offer.entry.listing = {.digest = sha256_hex(json_text(offer.line)),
                               .external_id = stored->record.source.external_id
                                                  ? Text(string_at(offer.line, "/source/external_id"))
                                                  : Text(),
                               .arrival = string_at(offer.line, "/arrival")};
        offer.line.as_object()["digest"] = offer.entry.listing->digest;
    }
    return offer;
}

}  // namespace rolecall::postgres
