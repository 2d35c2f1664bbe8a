// Reading the curation's rules, and applying those that forbid links.
#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "refdata/curation.hpp"
#include "refdata/match.hpp"

namespace rolecall::refdata {

/// Newest first. Only those whose name, id or entry holds `part`, in any case.
std::vector<CurationRule> stored_rules(Catalogue& catalogue, ReferenceKind kind, std::string_view part,
                                       std::size_t limit);

/// The `link`, `never` and `ignore` rules for this name, however it is spelled.
std::vector<CurationRule> rules_about(Catalogue& catalogue, ReferenceKind kind, std::string_view name);

/// The `link` rules for an entry, and last the `add` rule that made it.
std::vector<CurationRule> rules_for(Catalogue& catalogue, ReferenceKind kind, std::string_view id);

/// The entry that has this id, if it is still the one that had this name and list.
std::optional<RowId> row_meant(Catalogue& catalogue, ReferenceKind kind, const Entry& meant);

/// What the `never` and `ignore` rules say of one query.
class Exclusions {
public:
    /// A rule also covers its name with another legal form, seniority or level, unless that is an entry's very name.
    Exclusions(Catalogue& catalogue, ReferenceKind kind, std::string_view query, const std::optional<Found>& sure);

    bool is_ignored() const { return is_ignored_; }
    bool bars(RowId entry) const { return is_ignored_ || barred_.contains(entry); }
    /// How many more candidates to find, to make up for those that are barred.
    std::size_t size() const { return barred_.size(); }

private:
    bool is_ignored_ = false;
    std::set<RowId> barred_;
};

}  // namespace rolecall::refdata
