// Which version of a record an HR database keeps, when several workspaces export to it in any order.
// It ends with what one workspace would hold, had all the readings and reviews happened there.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "store/exports/postgres/listing.hpp"

namespace rolecall::postgres {

/// What made a version what it is, weakest first. An erasure yields only to what its own workspace read afterwards,
/// which takes --readmit: see `erased_at`.
BOOST_DEFINE_ENUM_CLASS(Authority, erasure, failure, built_in, model, person)

/// It holds nothing of the person, so it stays when the record goes, and keeps older versions out.
struct Version {
    std::string standing{};
    std::string erased_at{};  ///< Its workspace's last erasure of the record. The later one outranks all else.
    Authority authority{};
    std::string event{};  ///< Names the run or review behind it.
    std::string event_at{};
    std::vector<std::string> history{};   ///< Every such event that its workspace knows.
    std::string changed_at{};             ///< Moves with relinking too, which makes no reading newer.
    std::vector<std::string> filed_by{};  ///< Once it is superseded, the lineages that had given it ids.

    bool operator==(const Version&) const = default;
};

struct Entry {
    Version version{};
    std::optional<Listing> listing{};

    bool operator==(const Entry&) const = default;
};

/// What one workspace says of a file.
struct Report {
    Version version{};
    std::optional<Listing> reading{};            ///< If its status is accepted. Without contributions.
    std::optional<Contribution> contribution{};  ///< Unless it is erased.
};

/// By record id.
using Ledger = std::map<std::string, Entry>;

enum class Answer {
    taken,
    outdated,    ///< The database has a version that outranks it.
    erased,      ///< Another workspace erased it.
    superseded,  ///< Each of its candidates has a newer CV.
    doubtful,    ///< It would displace a fuller or a corrected CV, and no person has accepted it.
};

/// Takes the reading if it may, and the contribution in any case, and then leaves each candidate with one CV.
/// The ledger must hold whatever the database has for this id and for the report's candidates.
Answer offer(Ledger& ledger, const std::string& id, const Report& report);

}  // namespace rolecall::postgres
