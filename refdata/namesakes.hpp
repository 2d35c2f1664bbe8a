// Which of the organisations that share a name is meant, if that is beyond doubt.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "refdata/match.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {

/// Narrows the names to those that pass, unless none does.
template <class Test>
void prefer(std::vector<Filed>& names, Test test) {
    if (std::ranges::any_of(names, test)) {
        std::erase_if(names, [&](const Filed& name) { return !test(name); });
    }
}

bool are_several(const std::vector<Filed>& names);

/// The entry that these names of one spelling leave no doubt about.
std::optional<Found> sole_bearer(Catalogue& catalogue, std::vector<Filed> names, const OrganisationName& query);

/// For a part of the query. "Cobham (United Kingdom)" is filed under "Cobham" too, but is not every Cobham.
std::optional<Found> sole_whole(Catalogue& catalogue, const std::vector<Filed>& names, const OrganisationName& part);

}  // namespace rolecall::refdata
