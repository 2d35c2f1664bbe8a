#include "pipeline/linking/name_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "base/text.hpp"
#include "refdata/spelling.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

constexpr int candidates_shown = 3;
/// Among names that no record has a link for, the search for links goes this far. Relinking shows the rest.
constexpr int most_tried_unlinked = 2000;

/// A record's key, a spelling, its id, and who chose that or whether a skill is unlisted.
std::string mentions_sql(ReferenceKind kind) {
    constexpr std::string_view standing = "document BETWEEN ? AND ? AND standing NOT IN ('rejected', 'superseded')";
    if (kind == ReferenceKind::skills) {
        return fmt::format(
            "SELECT document, name, skill_id, iif(listed, '', 'unlisted') FROM records CROSS JOIN skills USING "
            "(document) "
            "WHERE {}",
            standing);
    }
    const bool is_employer = kind == ReferenceKind::organisations;
    return fmt::format(R"(
        SELECT document, {0}, {1}_id, (SELECT chosen_by FROM link_choices c
                                       WHERE c.document = r.document AND c.position = r.position AND field = '{1}')
        FROM records CROSS JOIN roles r USING (document) WHERE {0} IS NOT NULL AND {2})",
                       is_employer ? "employer" : "title", is_employer ? "organisation" : "occupation", standing);
}

bool holds(std::string_view key, std::string_view part) {
    return key.find(part) != std::string_view::npos;
}

/// The keys that a rule for one name can bear on: those with its words in any order, and its short forms.
class Reach {
public:
    explicit Reach(const refdata::Words& words) : key_(refdata::joined(words, "")) {
        // "Director of Sales" covers "Sales Director".
        std::ranges::copy_if(words, std::back_inserter(words_), [](const auto& word) { return word.size() > 2; });
        if (words_.empty()) {
            words_.push_back(key_);
        }
    }

    bool operator()(std::string_view key) const {
        return !key_.empty() && (key_.starts_with(key) ||
                                 std::ranges::all_of(words_, [&](const auto& word) { return holds(key, word); }));
    }

private:
    std::string key_;
    refdata::Words words_;
};

std::vector<Reach> reaches_of(ReferenceKind kind, const CurationRule& rule) {
    std::vector<refdata::Name> names{{.text = rule.name}};
    if (rule.action == RuleAction::add) {
        names = rule.entry.other_names;
        names.push_back({.text = rule.name});
        names.push_back({.text = rule.entry.domain.substr(0, rule.entry.domain.rfind('.'))});
    }
    std::vector<Reach> reaches;
    for (const auto& name : names) {
        for (const auto& words : refdata::spellings(kind, name)) {
            reaches.emplace_back(words);
        }
    }
    return reaches;
}

}  // namespace

std::vector<CountedName> NameIndex::unlinked(Store& store, Reference& reference, std::size_t limit,
                                             std::string_view part) {
    auto lock = caught_up(store);
    auto names = commonest(reference, limit, part, false);
    lock.unlock();
    for (auto& name : names) {
        auto lookup = reference.lookup(kind_, name.name, candidates_shown);
        name.candidates = std::move(lookup.candidates);
        if (lookup.nearest && !name.candidates.empty() && name.candidates.front().id == lookup.nearest->id) {
            name.candidates.front().score = lookup.nearest->score;
        }
    }
    return names;
}

std::vector<CountedName> NameIndex::linked(Store& store, Reference& reference, std::size_t limit,
                                           std::string_view part) {
    const auto lock = caught_up(store);
    return commonest(reference, limit, part, true);
}

Coverage NameIndex::coverage(Store& store, Reference& reference) {
    const auto lock = caught_up(store);
    Coverage coverage;
    std::vector<std::int64_t> by_name;
    for (const auto& [key, group] : groups_) {
        std::int64_t unlinked_mentions = 0;
        for (const auto& use : resolved(group, reference)) {
            const auto mentions = use.is_listed ? std::ssize(*use.mentions) : 0;
            coverage.mentions[use.state] += mentions;
            coverage.starter_mentions += use.entry && use.entry->list == name_of(refdata::List::starter) ? mentions : 0;
            unlinked_mentions += use.state == LinkState::unlinked ? mentions : 0;
        }
        if (unlinked_mentions > 0) {
            by_name.push_back(unlinked_mentions);
        }
    }
    coverage.unlinked_names = std::ssize(by_name);
    coverage.unlinked_once = std::ranges::count(by_name, 1);
    std::ranges::sort(by_name, std::greater());
    by_name.resize(std::min(by_name.size(), Coverage::commonest_names));
    coverage.commonest_mentions = std::reduce(by_name.begin(), by_name.end());
    return coverage;
}

NameIndex::Links NameIndex::links_near(Store& store, Reference& reference, const std::vector<CurationRule>& rules) {
    std::vector<Reach> reaches;
    std::set<std::string> added_ids;
    for (const auto& rule : rules) {
        if (rule.kind == kind_) {
            std::ranges::move(reaches_of(kind_, rule), std::back_inserter(reaches));
        }
        if (rule.kind == kind_ && rule.action == RuleAction::add) {
            added_ids.insert(rule.entry.id);
        }
    }
    Links links;
    if (reaches.empty()) {
        return links;
    }
    const auto is_to_added = [&](const auto& use) { return added_ids.contains(use.first.id); };
    const auto lock = caught_up(store);
    for (const auto& group : groups_) {
        if (std::ranges::none_of(reaches, [&](const Reach& reach) { return reach(group.first); }) &&
            (added_ids.empty() || std::ranges::none_of(group.second.uses, is_to_added))) {
            continue;
        }
        for (const auto& use : resolved(group.second, reference)) {
            for (const auto record : *use.mentions) {
                links.emplace(record, use.spelling, use.entry ? use.entry->id : "");
            }
        }
    }
    return links;
}

std::unique_lock<std::mutex> NameIndex::caught_up(Store& store) {
    std::unique_lock lock(mutex_);
    const auto clear = [&] {
        by_record_.clear();
        ranking_.clear();
        groups_.clear();
    };
    feed_.catch_up(store, clear, [&](KeyRange keys) { load(store.database(), keys); });
    return lock;
}

void NameIndex::load(Database& database, KeyRange keys) {
    for (auto old = by_record_.lower_bound(keys.first); old != by_record_.end() && old->first <= keys.last;
         old = by_record_.erase(old)) {
        for (const auto& [group, among] : old->second) {
            *std::ranges::find(*among, old->first) = among->back();
            among->pop_back();
            rank(*group);
        }
    }
    std::unordered_map<std::string, Mention> seen;
    for (auto row = database.query(mentions_sql(kind_), keys.first, keys.last); row.next();) {
        const auto [known, is_new] = seen.try_emplace(row.text(1) + '\0' + row.text(2) + '\0' + row.text(3));
        Mention& mention = known->second;
        if (is_new) {
            const Use use{row.text(1), row.text(2), row.named<Chooser>(3).value_or(Chooser::code),
                          row.text(3) != "unlisted"};
            mention.group = &*groups_.try_emplace(refdata::key_of(kind_, use.spelling)).first;
            mention.among = &mention.group->second.uses[use];
        }
        const auto record = mention.among->emplace_back(row.integer(0));
        by_record_.try_emplace(by_record_.end(), record)->second.push_back(mention);
    }
    for (const auto& [text, mention] : seen) {
        rank(*mention.group);
    }
}

void NameIndex::rank(Groups::value_type& group) {
    auto& [key, counted] = group;
    ranking_.erase({-std::exchange(counted.ranked_mentions, 0), key});
    for (const auto& [use, mentions] : counted.uses) {
        counted.ranked_mentions += static_cast<int>(mentions.size());
    }
    // A name without a word has no key, and no alias can cover it.
    if (counted.ranked_mentions > 0 && !key.empty()) {
        ranking_.emplace(Rank(-counted.ranked_mentions, key), &counted);
    }
}

std::vector<NameIndex::Resolved> NameIndex::resolved(const Group& group, Reference& reference) const {
    std::vector<Resolved> all;
    for (const auto& [use, mentions] : group.uses) {
        if (mentions.empty()) {
            continue;
        }
        Resolved& now = all.emplace_back(Resolved{use.spelling, &mentions, use.is_listed, LinkState::ignored});
        const bool is_persons = use.chosen_by == Chooser::person;
        if (is_persons && use.id.empty()) {
            continue;
        }
        if (is_persons || (use.chosen_by == Chooser::model && !reference.overrules(kind_, use.spelling, use.id))) {
            now.entry = reference.find(kind_, use.id);
        }
        if (now.entry) {
            now.state = is_persons ? LinkState::by_person : LinkState::by_model;
        } else if (auto lookup = reference.match(kind_, use.spelling); lookup.match) {
            now.entry = std::move(lookup.candidates.front());
            const bool is_alias = now.entry->matched_by == name_of(refdata::NameType::curated);
            now.state = is_alias ? LinkState::by_alias : LinkState::by_list;
        } else if (use.is_listed && !reference.is_ignored(kind_, use.spelling)) {
            now.state = LinkState::unlinked;
        }
    }
    return all;
}

std::map<std::string, CountedName> NameIndex::parts_of(const Group& group, Reference& reference,
                                                       bool are_linked) const {
    std::map<std::string, std::vector<Resolved>> by_id;
    for (auto& use : resolved(group, reference)) {
        if (are_linked ? use.entry && use.state != LinkState::by_person : use.state == LinkState::unlinked) {
            by_id[use.entry ? use.entry->id : ""].push_back(std::move(use));
        }
    }
    std::map<std::string, CountedName> parts;
    for (const auto& [id, uses] : by_id) {
        Mentions records;
        std::map<std::string_view, std::size_t> by_spelling;
        for (const auto& use : uses) {
            records.insert(records.end(), use.mentions->begin(), use.mentions->end());
            by_spelling[use.spelling] += use.mentions->size();
        }
        const Resolved& usual =
            *std::ranges::max_element(uses, {}, [&](const Resolved& use) { return by_spelling[use.spelling]; });
        std::ranges::sort(records);
        CountedName& part = parts[id];
        part = {std::string(usual.spelling), static_cast<int>(records.size()), 0, usual.state};
        part.records = part.mentions - static_cast<int>(std::ranges::unique(records).size());
        if (usual.entry) {
            part.candidates.push_back(*usual.entry);
        }
    }
    return parts;
}

std::vector<CountedName> NameIndex::commonest(Reference& reference, std::size_t limit, std::string_view part,
                                              bool are_linked) {
    // A key has its abbreviations written out, which a word that is half typed must not be.
    const std::string as_typed = refdata::joined(refdata::parted(folded_words(part)), "");
    const std::string as_key = part.empty() ? "" : refdata::key_of(kind_, part);
    const auto has_link = [](const auto& use) { return !use.first.id.empty() && !use.second.empty(); };
    int tries_left = most_tried_unlinked;
    std::map<std::pair<Rank, std::string>, CountedName> best;
    for (const auto& [place, group] : ranking_) {
        // A part of a group ranks no higher than the group, so the search ends with the first that is too low.
        if (best.size() == limit && (best.empty() || best.rbegin()->first.first < place)) {
            break;
        }
        if (!holds(place.second, as_typed) && (as_key.empty() || !holds(place.second, as_key))) {
            continue;
        }
        if (are_linked && std::ranges::none_of(group->uses, has_link) && --tries_left < 0) {
            continue;
        }
        for (auto& [id, name] : parts_of(*group, reference, are_linked)) {
            const Rank own(-name.mentions, place.second);
            best.emplace(std::pair(own, id), std::move(name));
        }
        while (best.size() > limit) {
            best.erase(std::prev(best.end()));
        }
    }
    std::vector<CountedName> names;
    names.reserve(best.size());
    for (auto& [place, name] : best) {
        names.push_back(std::move(name));
    }
    return names;
}

}  // namespace rolecall
