#include "refdata/reference.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "refdata/completion.hpp"
#include "refdata/identity.hpp"
#include "refdata/job_title.hpp"
#include "refdata/match.hpp"
#include "refdata/near.hpp"
#include "refdata/skill_finder.hpp"
#include "refdata/starter.hpp"
#include "refdata/stored_rules.hpp"
#include "refdata/term_index.hpp"

namespace rolecall {

using namespace refdata;

/// Below this, a nearest occupation is noise.
constexpr double least_probability = 0.15;
/// About 15 MB.
constexpr std::size_t most_cached_lookups = 20'000;

struct Reference::State {
    explicit State(const std::filesystem::path& file) : catalogue(file) { make_ready(catalogue); }

    Candidate candidate(ReferenceKind kind, const Found& found) {
        Entry entry = catalogue.entry(found.entry);
        if (const auto parent = entry.parent.empty() ? std::nullopt : catalogue.row_of(kind, entry.parent)) {
            entry.parent = catalogue.entry(*parent).name;
        }
        return {.id = std::move(entry.id),
                .name = std::move(entry.name),
                .list = std::string(name_of(entry.list)),
                .matched_by = std::string(found.matched_by),
                .country = std::move(entry.country),
                .domain = std::move(entry.domain),
                .parent = std::move(entry.parent),
                .status = std::move(entry.status),
                .code = std::move(entry.code)};
    }

    std::optional<Found> sure_match(ReferenceKind kind, std::string_view query) {
        if (kind == ReferenceKind::organisations) {
            return match_organisation(catalogue, query);
        }
        return kind == ReferenceKind::titles ? match_title(catalogue, query) : match_skill(catalogue, query);
    }

    std::vector<Found> near_matches(ReferenceKind kind, std::string_view query, std::size_t limit) {
        if (kind == ReferenceKind::organisations) {
            return near_organisations(catalogue, query, limit);
        }
        return indexes.try_emplace(kind, catalogue, kind).first->second.nearest(query, limit);
    }

    Lookup look_up(ReferenceKind kind, const std::string& name, int limit, double least_similarity) {
        Lookup lookup;
        auto sure = sure_match(kind, name);
        const Exclusions excluded(catalogue, kind, name, sure);
        if (sure && excluded.bars(sure->entry)) {
            sure.reset();
        }
        if (sure) {
            lookup.match = lookup.candidates.emplace_back(candidate(kind, *sure)).id;
        }
        if (std::ssize(lookup.candidates) < limit && !excluded.is_ignored()) {
            auto near = near_matches(kind, name, static_cast<std::size_t>(limit) + excluded.size());
            std::erase_if(near, [&](const Found& found) { return excluded.bars(found.entry); });
            if (!sure && !near.empty() && near.front().probability >= least_probability) {
                lookup.nearest = candidate(kind, near.front());
                lookup.nearest->score = std::round(100 * near.front().probability) / 100;
            }
            for (const auto& found : near) {
                if (std::ssize(lookup.candidates) < limit && found.similarity >= least_similarity &&
                    (!sure || found.entry != sure->entry)) {
                    lookup.candidates.push_back(candidate(kind, found));
                }
            }
        }
        if (kind == ReferenceKind::titles) {
            lookup.seniority = seniority_of(name);
        }
        return lookup;
    }

    /// CVs share most of their titles and skills.
    Lookup cached_lookup(ReferenceKind kind, const std::string& name, int limit, double least_similarity) {
        const auto snapshot = catalogue.snapshot();
        if (auto version = catalogue.setting("version"); version != cached_version) {
            indexes.clear();
            lookups.clear();
            cached_version = std::move(version);
        }
        if (limit > 1 || least_similarity > 0) {
            return look_up(kind, name, limit, least_similarity);
        }
        auto key = std::tuple(kind, limit, name);
        if (const auto known = lookups.find(key); known != lookups.end()) {
            return known->second;
        }
        if (lookups.size() == most_cached_lookups) {
            lookups.clear();
        }
        return lookups.emplace(std::move(key), look_up(kind, name, limit, 0)).first->second;
    }

    Catalogue catalogue;
    std::map<ReferenceKind, TermIndex> indexes;  ///< Made when first needed.
    std::map<std::tuple<ReferenceKind, int, std::string>, Lookup> lookups;
    std::string cached_version;
    SkillFinder skill_finder;
};

Reference::Reference(const std::filesystem::path& file) : state_(std::make_unique<State>(file)) {}

Reference::~Reference() = default;

Lookup Reference::lookup(ReferenceKind kind, std::string_view query, int limit, double least_similarity) {
    Lookup lookup;
    if (const std::string name = composed(from_utf8(trim(query))); !name.empty() && name.size() <= longest_name_bytes) {
        lookup = state_->cached_lookup(kind, name, limit, least_similarity);
    }
    lookup.query = valid_utf8(query);
    return lookup;
}

Lookup Reference::match(ReferenceKind kind, std::string_view query) {
    return lookup(kind, query, 0);
}

std::vector<NamedSkill> Reference::skills_in(std::string_view text) {
    std::vector<NamedSkill> skills;
    for (auto& name : state_->skill_finder.names_in(state_->catalogue, text)) {
        if (auto id = match(ReferenceKind::skills, name).match) {
            skills.push_back({std::move(name), std::move(*id)});
        }
    }
    return skills;
}

std::optional<Candidate> Reference::find(ReferenceKind kind, std::string_view id) {
    const auto snapshot = state_->catalogue.snapshot();
    const auto row = state_->catalogue.row_of(kind, id);
    return row ? std::optional(state_->candidate(kind, {.entry = *row})) : std::nullopt;
}

std::optional<Candidate> Reference::parent_of(std::string_view id) {
    constexpr auto kind = ReferenceKind::organisations;
    const auto row = state_->catalogue.row_of(kind, id);
    const std::string given = row ? state_->catalogue.entry(*row).parent : "";
    auto parent = find(kind, given);
    if (const auto named = parent ? Lookup() : match(kind, given); named.match) {
        // Looser matches take a unit for its group, or a group for its unit.
        constexpr auto whole_names = std::to_array<std::string_view>({"name", "alias", "former_name", "curated"});
        if (std::ranges::count(whole_names, named.candidates.front().matched_by) > 0) {
            parent = named.candidates.front();
        }
    }
    return parent && parent->id != id ? parent : std::nullopt;
}

std::vector<std::string> Reference::subsidiaries_of(std::string_view id) {
    auto ids = state_->catalogue.texts(R"(
        SELECT id FROM entries INDEXED BY entries_by_parent WHERE kind = ?1 AND parent != '' AND parent COLLATE NOCASE IN (
            SELECT ?2 UNION SELECT text FROM names WHERE entry = (SELECT row FROM entries WHERE kind = ?1 AND id = ?2)))",
                                       refdata::number(ReferenceKind::organisations), id);
    std::erase_if(ids, [&](const std::string& child) {
        const auto parent = parent_of(child);
        return !parent || parent->id != id;
    });
    return ids;
}

std::optional<Candidate> Reference::find_again(ReferenceKind kind, const Candidate& chosen) {
    Catalogue& catalogue = state_->catalogue;
    const auto snapshot = catalogue.snapshot();
    const auto row = catalogue.row_of(kind, chosen.id);
    if (!row) {
        return std::nullopt;
    }
    Entry entry = catalogue.entry(*row);
    entry.other_names = catalogue.names_of(*row);
    // The same id in another list is another entry.
    const bool is_same =
        name_of(entry.list) == chosen.list && is_same_entry(catalogue, kind, entry, entry.list, chosen.name);
    return is_same ? std::optional(state_->candidate(kind, {.entry = *row})) : std::nullopt;
}

Lookup Reference::search(ReferenceKind kind, std::string_view typed, int limit) {
    Lookup found = lookup(kind, typed, limit);
    const std::string name = composed(from_utf8(trim(typed)));
    if (name.empty()) {
        return found;
    }
    const auto snapshot = state_->catalogue.snapshot();
    const Exclusions excluded(state_->catalogue, kind, name, state_->sure_match(kind, name));
    const auto near = std::exchange(found.candidates, {});
    const auto offer = [&](const Candidate& candidate) {
        if (std::ssize(found.candidates) < limit &&
            std::ranges::count(found.candidates, candidate.id, &Candidate::id) == 0) {
            found.candidates.push_back(candidate);
        }
    };
    if (found.match) {
        offer(near.front());
    }
    for (const auto& each : completions(state_->catalogue, kind, name, limit)) {
        if (std::ssize(found.candidates) < limit && (each.matched_by == "id" || !excluded.bars(each.entry))) {
            offer(state_->candidate(kind, each));
        }
    }
    std::ranges::for_each(near, offer);
    return found;
}

CurationReport Reference::curate(const CurationRequest& request) {
    return refdata::curate(state_->catalogue, request);
}

std::vector<CurationRule> Reference::rules(ReferenceKind kind, std::string_view part, std::size_t limit) {
    return stored_rules(state_->catalogue, kind, part, limit);
}

void Reference::forget(const std::vector<std::string>& people) {
    refdata::forget(state_->catalogue, people);
}

bool Reference::is_ignored(ReferenceKind kind, std::string_view name) {
    const auto snapshot = state_->catalogue.snapshot();
    // The first test saves most names the cost of a match.
    return Exclusions(state_->catalogue, kind, name, {}).is_ignored() &&
           Exclusions(state_->catalogue, kind, name, state_->sure_match(kind, name)).is_ignored();
}

bool Reference::overrules(ReferenceKind kind, std::string_view name, std::string_view id) {
    const auto snapshot = state_->catalogue.snapshot();
    const auto sure = state_->sure_match(kind, name);
    const auto row = state_->catalogue.row_of(kind, id);
    return row && (Exclusions(state_->catalogue, kind, name, sure).bars(*row) ||
                   (sure && sure->matched_by == name_of(NameType::curated) && sure->entry != *row));
}

std::vector<LoadedList> Reference::lists() {
    std::vector<LoadedList> lists;
    auto rows = state_->catalogue.query(
        "SELECT kind, list, entries, names, "
        "  (SELECT count(*) FROM active_aliases a WHERE a.kind = lists.kind AND a.list = lists.list) FROM lists");
    while (rows.next()) {
        lists.push_back({static_cast<ReferenceKind>(rows.integer(0)),
                         std::string(name_of(static_cast<List>(rows.integer(1)))), rows.integer(2), rows.integer(3),
                         rows.integer(4)});
    }
    return lists;
}

std::set<ReferenceKind> Reference::imported_kinds() {
    std::set kinds{ReferenceKind::organisations, ReferenceKind::titles, ReferenceKind::skills};
    std::erase_if(kinds, [&](ReferenceKind kind) { return state_->catalogue.size_of(kind, List::starter) > 0; });
    return kinds;
}

std::vector<CuratedAlias> Reference::idle_aliases() {
    std::vector<CuratedAlias> aliases;
    auto rows = state_->catalogue.query(
        "SELECT kind, id, alias, name FROM curated WHERE (kind, id, alias) NOT IN (SELECT kind, id, alias FROM "
        "active_aliases)");
    while (rows.next()) {
        aliases.push_back({static_cast<ReferenceKind>(rows.integer(0)), rows.text(1), rows.text(2), rows.text(3)});
    }
    return aliases;
}

std::string Reference::version() {
    return state_->catalogue.setting("version");
}

}  // namespace rolecall
