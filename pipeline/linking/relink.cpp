#include "pipeline/linking/relink.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "record/checks/links.hpp"
#include "record/degree.hpp"
#include "record/skill_use.hpp"
#include "refdata/version.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

/// Few enough that a run which shares the workspace hardly waits.
constexpr std::size_t records_per_transaction = 200;

/// A chosen entry is found by its id or, where the list was numbered afresh, by its name.
std::optional<Candidate> chosen_entry(const Link& link, ReferenceKind kind, Reference& reference) {
    Candidate chosen{link.id, link.name, link.list};
    if (auto same = reference.find_again(kind, chosen)) {
        return same;
    }
    chosen.id = reference.match(kind, link.name).match.value_or("");
    const auto namesake = reference.find_again(kind, chosen);
    return namesake && namesake->name == link.name ? namesake : std::nullopt;
}

void renew_link(Role& role, std::optional<Link>& link, std::string_view field, ReferenceKind kind, const Lookup& lookup,
                Reference& reference) {
    // A link that a reviewer took away stays away.
    if (!link && std::ranges::count(role.corrected_fields, field) > 0) {
        return;
    }
    const auto chosen = link && link->chosen_by != Chooser::code ? chosen_entry(*link, kind, reference) : std::nullopt;
    // A reviewer saw this very CV, so only a model's choice yields to the curation.
    if (chosen && (link->chosen_by == Chooser::person || !reference.overrules(kind, lookup.query, chosen->id))) {
        link = link_to(*chosen, link->chosen_by);
        return;
    }
    std::erase(role.corrected_fields, field);
    link = lookup.match ? std::optional(link_to(lookup.candidates.front(), Chooser::code)) : std::nullopt;
}

void relink_employer(Role& role, Reference& reference) {
    const auto employer = reference.match(ReferenceKind::organisations, role.employer.value_or(""));
    renew_link(role, role.organisation, "organisation", ReferenceKind::organisations, employer, reference);
}

void relink_title(Role& role, Reference& reference) {
    const auto title = reference.lookup(ReferenceKind::titles, role.title.value_or(""), 1);
    renew_link(role, role.occupation, "occupation", ReferenceKind::titles, title, reference);
    suggest_occupation(role, title);
    if (std::ranges::count(role.corrected_fields, "seniority") == 0) {
        role.seniority = unless_empty(title.seniority);
    }
}

void relink_skills(Record& record, Reference& reference) {
    for (auto& skill : record.skills) {
        skill.id = reference.match(ReferenceKind::skills, skill.name).match;
    }
    add_described_skills(record, reference.skills_in(descriptions_of(record)));
    derive_skill_use(record);
}

/// Redoes the kinds of name whose data has changed since the record was linked.
void relink_changed_kinds(Record& record, Reference& reference) {
    const auto roles_before = record.roles;
    // Read first: should an import land meanwhile, the record stays stale.
    const auto linked_with = std::exchange(record.reference_version, reference.version());
    const auto has_changed = [&](ReferenceKind kind) {
        return refdata::differs_in(kind, linked_with, record.reference_version);
    };
    for (auto& role : record.roles) {
        if (has_changed(ReferenceKind::organisations)) {
            relink_employer(role, reference);
        }
        if (has_changed(ReferenceKind::titles)) {
            relink_title(role, reference);
        }
    }
    if (has_changed(ReferenceKind::skills)) {
        relink_skills(record, reference);
    }
    derive_degree_facts(record);
    if (record.roles != roles_before) {
        settle(record);
    }
}

Text described(const std::optional<Link>& link) {
    if (!link) {
        return {};
    }
    return fmt::format("{} ({}{})", link->name, link->id, link->code ? ", code " + *link->code : "");
}

Text described(const std::optional<NearestOccupation>& nearest) {
    return nearest ? Text(fmt::format("{} ({}, score {:.2f})", nearest->name, nearest->id, nearest->score)) : Text();
}

/// Links play no part in the order of roles, so the two records' roles answer to one another.
std::vector<LinkChange> changes_between(const Record& before, const Record& after) {
    std::vector<LinkChange> changes;
    for (std::size_t at = 0; at < before.roles.size(); ++at) {
        const Role& old = before.roles[at];
        const Role& role = after.roles[at];
        changes.push_back(
            {"organisation", role.employer.value_or(""), described(old.organisation), described(role.organisation)});
        changes.push_back(
            {"occupation", role.title.value_or(""), described(old.occupation), described(role.occupation)});
        changes.push_back({"nearest_occupation", role.title.value_or(""), described(old.nearest_occupation),
                           described(role.nearest_occupation)});
        changes.push_back({"seniority", role.title.value_or(""), old.seniority, role.seniority});
    }
    // Skills of the descriptions come and go with the reference data.
    std::map<std::string, std::pair<Text, Text>> skill_ids;
    for (const auto& skill : before.skills) {
        skill_ids[skill.name].first = skill.id;
    }
    for (const auto& skill : after.skills) {
        skill_ids[skill.name].second = skill.id;
    }
    for (const auto& [name, ids] : skill_ids) {
        changes.push_back({"skill", name, ids.first, ids.second});
    }
    std::erase_if(changes, [](const LinkChange& change) { return change.before == change.after; });
    return changes;
}

}  // namespace

void relink(Record& record, Reference& reference) {
    record.reference_version.clear();
    relink_changed_kinds(record, reference);
}

std::optional<StoredRecord> with_current_links(Store& store, Reference& reference, std::optional<StoredRecord> stored) {
    if (stored && stored->record.reference_version != reference.version()) {
        store.revise(stored->record.id, ChangeKind::relinked,
                     [&](Record& record) { relink_changed_kinds(record, reference); });
        return store.load(stored->record.id);
    }
    return stored;
}

RelinkReport relink_stale(Store& store, Reference& reference, const RelinkOptions& options) {
    const auto ids = store.database().texts(
        "SELECT id FROM records JOIN documents ON key = document WHERE reference_version != ? ORDER BY path",
        reference.version());
    RelinkReport report{.stale = std::ssize(ids)};
    std::vector<std::pair<Record, Record>> versions;
    const auto update = [&](Record& record) {
        Record before = record;
        relink_changed_kinds(record, reference);
        if (before.roles != record.roles || before.skills != record.skills) {
            versions.emplace_back(std::move(before), record);
        }
    };
    for (std::span<const std::string> rest = ids; !rest.empty();) {
        const auto some = rest.first(std::min(rest.size(), records_per_transaction));
        rest = rest.subspan(some.size());
        if (options.is_dry_run) {
            for (const auto& id : some) {
                if (auto stored = store.load(id)) {
                    update(stored->record);
                }
            }
        } else {
            store.database().write([&] {
                for (const auto& id : some) {
                    store.revise(id, ChangeKind::relinked, update);
                }
            });
        }
        // Told outside the transaction, as the listener may be waiting on a pager.
        for (const auto& [before, after] : std::exchange(versions, {})) {
            ++report.changed;
            for (const auto& change : options.on_change ? changes_between(before, after) : std::vector<LinkChange>()) {
                options.on_change(after, change);
            }
        }
    }
    return report;
}

}  // namespace rolecall
