#include "pipeline/linking/unmatched.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "refdata/spelling.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

constexpr int candidates_shown = 3;

std::string mentions_sql(ReferenceKind kind) {
    struct Columns {
        std::string_view table, name, link;
    };
    static constexpr std::array columns{Columns{"roles", "employer", "organisation_id"},
                                        Columns{"roles", "title", "occupation_id"},
                                        Columns{"skills", "name", "skill_id"}};
    const auto& [table, name, link] = columns.at(static_cast<std::size_t>(kind));
    return fmt::format(R"(
        SELECT document, {1}, {2} FROM records CROSS JOIN {0} USING (document)
        WHERE document BETWEEN ? AND ? AND {1} IS NOT NULL AND standing NOT IN ('rejected', 'superseded'))",
                       table, name, link);
}

}  // namespace

std::vector<UnmatchedName> UnmatchedIndex::commonest(Store& store, Reference& reference, std::size_t limit) {
    const std::lock_guard lock(mutex_);
    const auto clear = [&] {
        by_record_.clear();
        ranking_.clear();
        groups_.clear();
    };
    feed_.catch_up(store, clear, [&](KeyRange keys) { load(store.database(), keys); });

    // A group's unlinked part ranks no higher than the group, so the search ends with the first that is too low.
    std::map<Rank, UnmatchedName> best;
    for (const auto& [rank, group] : ranking_) {
        if (best.size() == limit && (best.empty() || best.rbegin()->first < rank)) {
            break;
        }
        if (const auto name = unlinked_part(*group, reference); name.mentions > 0) {
            best.emplace(Rank(-name.mentions, rank.second), name);
        }
        if (best.size() > limit) {
            best.erase(std::prev(best.end()));
        }
    }
    std::vector<UnmatchedName> names;
    for (auto& [rank, name] : best) {
        name.candidates = reference.lookup(kind_, name.name, candidates_shown).candidates;
        names.push_back(std::move(name));
    }
    return names;
}

void UnmatchedIndex::load(Database& database, KeyRange keys) {
    for (auto old = by_record_.lower_bound(keys.first); old != by_record_.end() && old->first <= keys.last;
         old = by_record_.erase(old)) {
        count(old->second.group, -static_cast<int>(old->second.among->erase(old->first)));
    }
    std::unordered_map<std::string, Groups::iterator> by_spelling;
    for (auto row = database.query(mentions_sql(kind_), keys.first, keys.last); row.next();) {
        const auto [known, is_new] = by_spelling.try_emplace(row.text(1));
        auto& [spelling, group] = *known;
        if (is_new) {
            group = groups_.try_emplace(refdata::key_of(kind_, spelling)).first;
        }
        Mentions& among = group->second.by_spelling_and_link[spelling][row.text(2)];
        among.insert(among.end(), row.integer(0));
        by_record_.emplace_hint(by_record_.end(), row.integer(0), Mention{group, &among});
        count(group, 1);
    }
}

void UnmatchedIndex::count(Groups::iterator group, int change) {
    auto& [key, counted] = *group;
    ranking_.erase({-counted.mentions, key});
    counted.mentions += change;
    // A name without a word has no key, and no alias can cover it.
    if (counted.mentions > 0 && !key.empty()) {
        ranking_.emplace(Rank(-counted.mentions, key), &counted);
    }
}

UnmatchedName UnmatchedIndex::unlinked_part(const Group& group, Reference& reference) const {
    UnmatchedName part;
    std::vector<std::int64_t> records;
    std::size_t most = 0;
    for (const auto& [spelling, by_link] : group.by_spelling_and_link) {
        std::vector<std::int64_t> unlinked;
        for (const auto& [link, mentions] : by_link) {
            if (link.empty() || !reference.find(kind_, link)) {
                unlinked.insert(unlinked.end(), mentions.begin(), mentions.end());
            }
        }
        if (unlinked.empty() || reference.match(kind_, spelling).match) {
            continue;
        }
        records.insert(records.end(), unlinked.begin(), unlinked.end());
        if (unlinked.size() > most) {
            most = unlinked.size();
            part.name = spelling;
        }
    }
    part.mentions = static_cast<int>(records.size());
    std::ranges::sort(records);
    part.records = static_cast<int>(records.size() - std::ranges::unique(records).size());
    return part;
}

}  // namespace rolecall
