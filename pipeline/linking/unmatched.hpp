// The names that curation would do most good for. They are counted in memory, as a pass over the roles of 100,000
// records takes half a second.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "refdata/reference.hpp"
#include "store/change_feed.hpp"

namespace rolecall {

struct UnmatchedName {
    std::string name;  ///< Its commonest spelling.
    int mentions = 0;  ///< Roles, or skills.
    int records = 0;
    std::vector<Candidate> candidates{};
};

/// For any number of threads, each with its own Store and Reference on one workspace.
class UnmatchedIndex {
public:
    explicit UnmatchedIndex(ReferenceKind kind) : kind_(kind) {}

    /// The names in stored records that today's reference data leaves unlinked, most often mentioned first. Spellings
    /// that one alias would cover count as one. Rejected and superseded records do not count.
    std::vector<UnmatchedName> commonest(Store& store, Reference& reference, std::size_t limit);

private:
    /// The record's key for each mention.
    using Mentions = std::multiset<std::int64_t>;

    /// The spellings that one alias would cover. Linked mentions are held too, as their id may go out of use.
    struct Group {
        int mentions = 0;
        std::map<std::string, std::map<std::string, Mentions>> by_spelling_and_link;
    };
    using Groups = std::map<std::string, Group>;

    /// Sorts by mentions, most first, and then by the group's key.
    using Rank = std::pair<int, std::string_view>;

    struct Mention {
        Groups::iterator group;
        Mentions* among;
    };

    void load(Database& database, KeyRange keys);
    void count(Groups::iterator group, int change);
    /// Without candidates.
    UnmatchedName unlinked_part(const Group& group, Reference& reference) const;

    ReferenceKind kind_;
    std::mutex mutex_;
    ChangeFeed feed_;
    Groups groups_;
    std::map<Rank, const Group*> ranking_;
    std::multimap<std::int64_t, Mention> by_record_;
};

}  // namespace rolecall
