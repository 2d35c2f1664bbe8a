// What the reference data says of a name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(ReferenceKind, organisations, titles, skills)

/// Text that a list does not give is empty.
struct Candidate {
    std::string id;
    std::string name;
    std::string list{};        ///< "starter", "own", "ror", ...
    std::string matched_by{};  ///< "name", "alias", "acronym", "typo", ...
    std::string country{};
    std::string domain{};
    std::string parent{};
    std::string status{};
    std::string code{};  ///< A title's ISCO-08 or SOC code.
    double score = 0;    ///< Of a nearest occupation: the probability that it is right, to two decimals.
};

struct Lookup {
    std::string query;
    std::optional<std::string> match{};  ///< The first candidate's id, where identity is sure.
    std::vector<Candidate> candidates{};
    std::string seniority{};             ///< What a title says of it: "senior", "junior", ...
    std::optional<Candidate> nearest{};  ///< The likeliest occupation of a title with no match. Never a link.
};

}  // namespace rolecall
