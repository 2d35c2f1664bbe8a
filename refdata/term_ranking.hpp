// What is known of an entry as a candidate for a title or skill, and the weights that make a score and a probability
// of it. training/fit_ranking.cpp fits them.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

/// Words count by their rarity, and a similar word counts in part.
struct TermFeatures {
    double cosine = 0;        ///< With the entry's nearest name.
    double name_covered = 0;  ///< The share of that name that the query has.
    double main_cosine = 0;   ///< The same two for its main name.
    double main_covered = 0;
    double everyday_cosine = 0;  ///< With its nearest everyday title.
    double everyday_within = 0;  ///< The same, of those that the query holds whole.
    double support = 0;          ///< Grows with each further name that is near.
    double query_covered = 0;    ///< The share of the query that any of its names has.
    double explained = 0;        ///< The same without rarity, which overlooks the words that a short list lacks.
    double typical = 0;          ///< As query_covered, by how many of its names have each word.
    double log_typical = 0;
    double role_typical = 0;  ///< The same for a word such as "engineer".
    bool is_above = false;    ///< The entry is a manager's or supervisor's, and the query is not.
    bool is_below = false;    ///< The other way round.

    // These do not depend on the query.
    double main_commonness = 0;
    double main_words = 0;
    double everyday_titles = 0;
    bool has_aliases = false;
    bool is_own = false;
};

struct RankedTerm {
    RowId entry = 0;
    TermFeatures features{};
    double score = 0;
};

/// What the fitted weights multiply.
std::array<double, 18> ranking_inputs(const TermFeatures& features);
/// The part of the score that is not fitted.
double fixed_score(const TermFeatures& features);
double score_of(const TermFeatures& features);

/// Of one of the shortlist. They mean the same in any list, so everyday titles have no input of their own.
std::array<double, 4> calibration_inputs(std::span<const RankedTerm> shortlist, std::size_t at);
/// That a judge would call it the right occupation.
double probability_of(std::span<const RankedTerm> shortlist, std::size_t at);

}  // namespace rolecall::refdata
