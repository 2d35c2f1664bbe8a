// The employers, titles or skills of the stored records, and what today's reference data makes of them, whether or not
// the records have been relinked. They are held in memory, as a pass over the roles of 100,000 records takes half a
// second. Rejected and superseded records do not count.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "refdata/reference.hpp"
#include "store/change_feed.hpp"

namespace rolecall {

/// A link is by the lists alone, a curated alias, a model or a person. `ignored` includes a reviewer's "none fits".
BOOST_DEFINE_ENUM_CLASS(LinkState, by_list, by_alias, by_model, by_person, ignored, unlinked)

/// Spellings that one alias would cover count as one name.
struct CountedName {
    std::string name;  ///< Its commonest spelling.
    int mentions = 0;  ///< Roles, or skills.
    int records = 0;
    LinkState state = LinkState::unlinked;
    std::vector<Candidate> candidates{};  ///< The nearest; or for a linked name, its entry.
};

/// Skills that were found only in descriptions do not count, as it takes an id to find them.
struct Coverage {
    static constexpr std::size_t commonest_names = 100;

    std::map<LinkState, std::int64_t> mentions{};
    std::int64_t starter_mentions = 0;  ///< Those of the linked ones whose id reaches no export.
    std::int64_t unlinked_names = 0;
    std::int64_t unlinked_once = 0;       ///< Names with one mention.
    std::int64_t commonest_mentions = 0;  ///< Of the `commonest_names` unlinked names.
};

/// For any number of threads, each with its own Store and Reference on one workspace.
class NameIndex {
public:
    /// A record's key, a spelling in it, and the id that this is linked to, if any.
    using Links = std::set<std::tuple<std::int64_t, std::string, std::string>>;

    explicit NameIndex(ReferenceKind kind) : kind_(kind) {}

    /// Most often mentioned first. Only the names that hold `part`.
    std::vector<CountedName> unlinked(Store& store, Reference& reference, std::size_t limit,
                                      std::string_view part = {});
    /// Likewise, once for each entry. What reviewers chose for single records is left out.
    std::vector<CountedName> linked(Store& store, Reference& reference, std::size_t limit, std::string_view part = {});

    Coverage coverage(Store& store, Reference& reference);

    /// Of every spelling that one of these rules could bear on.
    Links links_near(Store& store, Reference& reference, const std::vector<CurationRule>& rules);

private:
    /// A spelling, with its link as it is stored.
    struct Use {
        std::string spelling;
        std::string id;
        Chooser chosen_by = Chooser::code;
        bool is_listed = true;  ///< If not, it is a skill that the record has only while it is linked.

        bool operator<(const Use& other) const {
            return std::tie(spelling, id, chosen_by, is_listed) <
                   std::tie(other.spelling, other.id, other.chosen_by, other.is_listed);
        }
    };

    /// The record's key for each mention.
    using Mentions = std::vector<std::int64_t>;

    /// The spellings with one key.
    struct Group {
        int ranked_mentions = 0;
        std::map<Use, Mentions> uses;
    };
    using Groups = std::map<std::string, Group>;

    /// Sorts by mentions, most first, and then by the group's key.
    using Rank = std::pair<int, std::string_view>;

    struct Mention {
        Groups::value_type* group;
        Mentions* among;
    };

    /// A use as relinking would leave it.
    struct Resolved {
        std::string_view spelling;
        const Mentions* mentions;
        bool is_listed;
        LinkState state;
        std::optional<Candidate> entry{};
    };

    std::unique_lock<std::mutex> caught_up(Store& store);
    void load(Database& database, KeyRange keys);
    void rank(Groups::value_type& group);
    std::vector<Resolved> resolved(const Group& group, Reference& reference) const;
    /// A group's linked parts, by id, or else its unlinked part.
    std::map<std::string, CountedName> parts_of(const Group& group, Reference& reference, bool are_linked) const;
    std::vector<CountedName> commonest(Reference& reference, std::size_t limit, std::string_view part, bool are_linked);

    ReferenceKind kind_;
    std::mutex mutex_;
    ChangeFeed feed_;
    Groups groups_;
    std::map<Rank, const Group*> ranking_;
    std::map<std::int64_t, std::vector<Mention>> by_record_;
};

class NameIndexes {
public:
    NameIndex& operator[](ReferenceKind kind) { return indexes_.at(static_cast<std::size_t>(kind)); }

private:
    std::array<NameIndex, 3> indexes_{NameIndex(ReferenceKind::organisations), NameIndex(ReferenceKind::titles),
                                      NameIndex(ReferenceKind::skills)};
};

}  // namespace rolecall
