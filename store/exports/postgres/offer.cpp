#include "store/exports/postgres/offer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "store/database.hpp"
#include "store/exports/line.hpp"
#include "store/same_person.hpp"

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
    // Whether it is superseded is for the ledger to say, which knows its other ids.
    Version version{.standing = std::string(stored.standing == Standing::superseded ? name_of(record.status)
                                                                                    : name_of(stored.standing)),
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

/// A workspace with a list speaks for every name of that kind: another's link may be to an id that is since reused.
std::vector<NameLink> links_in(const json::value& line, const std::set<ReferenceKind>& imported) {
    std::vector<NameLink> links;
    const auto add = [&](const char* kind, const std::string& text, const json::value& link, bool counts_unlinked) {
        const auto member = [&](std::string_view pointer) { return unless_empty(string_at(link, pointer)); };
        if (member("/id") || counts_unlinked) {
            links.push_back({kind, text, member("/id"), member("/name"), member("/code")});
        }
    };
    for (const auto& role : array_at(line, "/roles")) {
        for (const auto& [field, text, kind] : {std::tuple("organisation", "/employer", ReferenceKind::organisations),
                                                std::tuple("occupation", "/title", ReferenceKind::titles)}) {
            const bool is_chosen = std::ranges::count(array_at(role, "/corrected_fields"), json::value(field)) > 0;
            add(field, string_at(role, text), role.at(field), is_chosen || imported.contains(kind));
        }
    }
    for (const auto& skill : array_at(line, "/skills")) {
        add("skill", string_at(skill, "/name"), json::object{{"id", skill.at("id")}},
            imported.contains(ReferenceKind::skills));
    }
    return links;
}

std::string without_nul(std::string text) {
    std::erase(text, '\0');
    return text;
}

Contribution contribution_of(const StoredRecord& stored, const Version& version, std::vector<NameLink> links) {
    const auto as_of = iso_text(stored.record.experience.as_of);
    Contribution contribution{.lineage = version.history.at(0),
                              .changed_at = stored.changed_at,
                              .as_of = as_of,
                              .is_dated = first_received(stored.receipts) || !stored.first_seen.starts_with(as_of),
                              .has_ids = stored.record.source.external_id.has_value(),
                              .links = std::move(links)};
    for (const auto& receipt : stored.receipts) {
        if (receipt.external_id && !receipt.superseded_by) {
            contribution.filings.push_back(
                {without_nul(*receipt.external_id), without_nul(arrival_of(receipt, stored.record.source.path))});
        }
    }
    return contribution;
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

Offer offer_of(Store& store, const std::string& id, const std::set<ReferenceKind>& imported) {
    Offer offer;
    // The open query holds one snapshot, so that no record is offered as if it were newer than its own erasure.
    auto erasure = store.database().query(
        "SELECT (SELECT max(at) FROM changes WHERE id = ? AND kind = 'erased') FROM workspace", id);
    erasure.next();
    auto stored = store.load(id);
    auto& [version, reading, contribution] = offer.report;
    version = stored ? version_of(store, *stored) : Version{.standing = std::string(exports::erased_standing)};
    version.erased_at = erasure.text(0);
    if (!stored) {
        return offer;
    }
    offer.standing = stored->standing;
    offer.roles_held_back = exports::hold_back_profile_roles(*stored);
    Record& record = stored->record;
    for (auto& role : record.roles) {
        role.evidence.clear();  // No column holds it.
    }
    json::value line = exports::record_line(*stored);
    line.as_object()["arrival"] =
        arrival_of(stored->receipts.empty() ? Receipt{.first_seen = stored->first_seen} : stored->receipts.front(),
                   record.source.path);
    line.as_object()["name_and_phone"] = or_null(name_and_phone(record.person));
    drop_nul_characters(line);
    contribution = contribution_of(*stored, version, links_in(line, imported));
    // A superseded CV too, as another workspace may have it under another id.
    if (record.status == Status::accepted) {
        reading = {.digest = sha256_hex(json_text(line)),
                   .author = contribution->lineage,
                   .extent = extent_of(record),
                   .is_confirmed = stored->decision == Decision::accept,
                   .is_corrected = stored->corrected};
        line.as_object()["digest"] = reading->digest;
        offer.line = std::move(line);
    }
    return offer;
}

}  // namespace rolecall::postgres
