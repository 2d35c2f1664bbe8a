// Which entry a name surely means. A wrong answer goes into an HR catalogue, so any doubt gives none.
#pragma once

#include <optional>
#include <string_view>

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

struct Found {
    RowId entry = 0;
    std::string_view matched_by;
    double similarity = 1;   ///< Of the query and the entry's nearest name, from 0 to about 1.
    double probability = 0;  ///< That a near title is right.
};

std::optional<Found> match_organisation(Catalogue& catalogue, std::string_view query);
std::optional<Found> match_title(Catalogue& catalogue, std::string_view query);
std::optional<Found> match_skill(Catalogue& catalogue, std::string_view query);

}  // namespace rolecall::refdata
