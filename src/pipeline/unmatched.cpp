#include "pipeline/unmatched.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "pipeline/relink.hpp"
#include "refdata/spelling.hpp"

namespace rolecall {
namespace {

constexpr int candidates_shown = 3;

std::vector<std::string> unlinked_names(const Record& record, ReferenceKind kind) {
    std::vector<std::string> names;
    for (const auto& role : record.roles) {
        if (kind == ReferenceKind::organisations && role.employer && !role.organisation) {
            names.push_back(*role.employer);
        } else if (kind == ReferenceKind::titles && role.title && !role.occupation) {
            names.push_back(*role.title);
        }
    }
    for (const auto& skill : record.skills) {
        if (kind == ReferenceKind::skills && !skill.id) {
            names.push_back(skill.name);
        }
    }
    return names;
}

struct Mentions {
    std::map<std::string, int> spellings;
    int count = 0;
    int records = 0;
    std::string last_record;
};

}  // namespace

std::vector<UnmatchedName> unmatched_names(Store& store, Reference& reference, ReferenceKind kind, std::size_t limit) {
    const auto version = reference.version();
    std::map<std::string, Mentions> by_key;
    store.for_each([&](StoredRecord stored) {
        if (stored.standing == Standing::rejected || stored.standing == Standing::superseded) {
            return;
        }
        if (stored.record.reference_version != version) {
            relink(stored.record, reference);
        }
        for (const auto& name : unlinked_names(stored.record, kind)) {
            auto& mentions = by_key[refdata::key_of(kind, name)];
            ++mentions.spellings[name];
            ++mentions.count;
            mentions.records += std::exchange(mentions.last_record, stored.record.id) == stored.record.id ? 0 : 1;
        }
    });
    by_key.erase("");
    std::vector<UnmatchedName> names;
    for (const auto& [key, mentions] : by_key) {
        const auto commonest = std::ranges::max_element(mentions.spellings, {}, [](auto& each) { return each.second; });
        names.push_back({commonest->first, mentions.count, mentions.records});
    }
    std::ranges::stable_sort(names, std::greater(), &UnmatchedName::mentions);
    names.resize(std::min(names.size(), limit));
    for (auto& name : names) {
        name.candidates = reference.lookup(kind, name.name, candidates_shown).candidates;
    }
    return names;
}

}  // namespace rolecall
