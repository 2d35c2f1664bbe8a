// An accepted record's row in an HR database. One workspace's reading fills it, but any workspace that has the file
// may know its ids, its date or its links, and a reading that knows none of them must not blank them.
#pragma once

#include <string>
#include <vector>

#include "store/succession.hpp"

namespace rolecall::postgres {

/// A candidate for whom the CV stands.
struct Filing {
    std::string external_id{};
    std::string arrival{};  ///< Sorts a candidate's CVs, oldest first.

    bool operator==(const Filing&) const = default;
};

/// What a name in the CV is linked to.
struct NameLink {
    std::string kind{};  ///< "organisation", "occupation" or "skill".
    std::string text{};
    Text id{};  ///< Empty where a reviewer, or the workspace's own list, says that no entry fits.
    Text name{};
    Text code{};

    bool operator==(const NameLink&) const = default;
};

/// What one workspace knows of a file beyond its reading. Only that workspace takes any of it back.
struct Contribution {
    /// The trace id of a run in that workspace. Its backups know it too; a copy made before the run does not.
    std::string lineage{};
    std::string changed_at{};
    std::string as_of{};
    bool is_dated = false;  ///< `as_of` was given, and is not just the day of the first reading.
    bool has_ids = false;   ///< If only for candidates who have sent newer CVs since.
    std::vector<Filing> filings{};
    std::vector<NameLink> links{};

    bool operator==(const Contribution&) const = default;
};

struct Listing {
    std::string digest{};  ///< Of all that the reading's workspace wrote.
    std::string author{};  ///< That workspace's lineage.
    Extent extent{};
    bool is_confirmed = false;  ///< A person accepted it.
    bool is_corrected = false;
    std::vector<Contribution> contributions{};  ///< In order of lineage.

    bool operator==(const Listing&) const = default;
};

/// Each candidate once, with their latest arrival.
std::vector<Filing> filings_of(const Listing& listing);

/// What a row takes from all of its contributions.
struct Shared {
    std::vector<std::string> external_ids{};
    Experience experience{};
    std::vector<NameLink> borrowed_links{};  ///< For names of which the author says nothing.

    bool operator==(const Shared&) const = default;
};

Shared shared_by(const Listing& listing);

/// The links to write over the author's own: those that are borrowed now, and blanks for those that no longer are.
std::vector<NameLink> links_to_write(const Listing& before, const Listing& after);

}  // namespace rolecall::postgres
