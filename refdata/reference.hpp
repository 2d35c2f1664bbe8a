// The reference database, as extraction and review use it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "refdata/curation.hpp"
#include "refdata/lookup.hpp"
#include "refdata/named_skill.hpp"

namespace rolecall {

struct LoadedList {
    ReferenceKind kind{};
    std::string list;
    std::int64_t entries = 0;
    std::int64_t names = 0;
    std::int64_t curated_aliases = 0;
};

struct CuratedAlias {
    ReferenceKind kind{};
    std::string id;
    std::string alias;
    std::string meant;  ///< The entry's name when the alias was given, if that is known.
};

/// One connection, for one thread at a time.
class Reference {
public:
    /// Makes the file, with the starter data, if there is none.
    explicit Reference(const std::filesystem::path& file);
    ~Reference();

    /// Candidates whose names are less like the query than `least_similarity`, from 0 to 1, are left out.
    Lookup lookup(ReferenceKind kind, std::string_view query, int limit, double least_similarity = 0);

    /// The sure match alone, without the cost of finding near ones.
    Lookup match(ReferenceKind kind, std::string_view query);

    /// The names in a running text that surely match a skill, each once and sorted.
    std::vector<NamedSkill> skills_in(std::string_view text);

    /// Empty where the id is not in use.
    std::optional<Candidate> find(ReferenceKind kind, std::string_view id);

    /// Empty unless the organisation's parent is an entry too: given by its id, or by a name that only it has.
    std::optional<Candidate> parent_of(std::string_view id);

    /// The ids of the organisations whose `parent_of` is this one.
    std::vector<std::string> subsidiaries_of(std::string_view id);

    /// The entry that was chosen, as it is now. Empty where its id is not in use, or has gone to something else.
    std::optional<Candidate> find_again(ReferenceKind kind, const Candidate& chosen);

    /// As `lookup`, for someone who is typing: it also takes the start of a name, and an id or its start.
    Lookup search(ReferenceKind kind, std::string_view typed, int limit);

    /// All of the changes or none. Throws CurationRefused.
    CurationReport curate(const CurationRequest& request);
    /// Newest first. Only those whose name, id or entry holds `part`.
    std::vector<CurationRule> rules(ReferenceKind kind, std::string_view part = {}, std::size_t limit = SIZE_MAX);
    /// Erases, down to the bytes, the `never` and `ignore` rules whose name holds one of these people's names.
    void forget(const std::vector<std::string>& people);
    bool is_ignored(ReferenceKind kind, std::string_view name);
    /// Whether the curation forbids a link from this name to that entry, or gives the name to another.
    bool overrules(ReferenceKind kind, std::string_view name, std::string_view id);

    std::vector<LoadedList> lists();
    /// Those whose starter data an import has replaced.
    std::set<ReferenceKind> imported_kinds();
    /// Those whose id is not in use, or has gone to something else. They count again if their entry comes back.
    std::vector<CuratedAlias> idle_aliases();

    /// Changes whenever the data does, and is equal for workspaces that were given the same data.
    std::string version();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall
