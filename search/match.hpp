// Stored records, ranked against a job's requirements. docs/search.md says what a score is made of, and what never.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/requirements.hpp"
#include "search/search.hpp"

namespace rolecall::search {

inline constexpr int longest_shortlist = 1000;

struct Reason {
    Requirement requirement;
    double points = 0;  ///< To two decimals.
    double out_of = 0;
    std::string finding{};               ///< In words, for a person.
    std::optional<Citation> citation{};  ///< Empty where the CV is silent.
};

struct Match {
    StoredRecord stored;
    double score = 0;               ///< From 0 to 100: the sum of the reasons' points.
    std::vector<Reason> reasons{};  ///< One for each requirement.
};

struct MatchRequest {
    Requirements requirements;
    bool all = false;  ///< Adds the records that are not accepted.
    std::size_t limit = 10;
};

struct Shortlist {
    Requirements requirements;
    std::size_t ranked = 0;
    std::size_t left_out = 0;  ///< As they are not accepted.
    std::vector<Match> matches{};
};

/// Best first; equal scores in order of arrival. Writes nothing. Throws BadRequest.
Shortlist match(Store& store, Reference& reference, const MatchRequest& request);

}  // namespace rolecall::search
