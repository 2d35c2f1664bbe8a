#include "refdata/term_ranking.hpp"

#include <cmath>
#include <numeric>

namespace rolecall::refdata {
namespace {

// As fit_ranking prints them.
constexpr std::array ranking_weights{1.95,  3.65, 1.90, 0.44, 0.04,  2.08, -1.42, 1.25,  0.77,
                                     -0.08, 0.50, 0.30, 0.49, -0.11, 0.60, 1.13,  -0.88, 0.08};
constexpr std::array calibration_weights{-2.82, 2.72, -0.85, 4.94};

// The fitting data has one list at a time, so it cannot give this.
constexpr double for_own_list = 1.5;

template <std::size_t size>
double dot(const std::array<double, size>& a, const std::array<double, size>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

std::array<double, 18> ranking_inputs(const TermFeatures& features) {
    return {features.cosine,
            features.name_covered,
            features.main_covered,
            features.main_cosine > 0.98 ? 1.0 : 0.0,
            features.support,
            features.query_covered,
            features.typical,
            features.log_typical,
            features.role_typical,
            features.main_commonness,
            features.main_words,
            features.everyday_titles,
            features.has_aliases ? 1.0 : 0.0,
            std::pow(features.everyday_cosine, 4),
            features.everyday_cosine > 0.96 ? 1.0 : 0.0,
            features.everyday_within,
            features.is_above ? 1.0 : 0.0,
            features.is_below ? 1.0 : 0.0};
}

double fixed_score(const TermFeatures& features) {
    return features.is_own ? for_own_list : 0;
}

double score_of(const TermFeatures& features) {
    return dot(ranking_weights, ranking_inputs(features)) + fixed_score(features);
}

std::array<double, 4> calibration_inputs(std::span<const RankedTerm> shortlist, std::size_t at) {
    const auto& [entry, features, score] = shortlist[at];
    double odds = 0;
    for (const auto& other : shortlist) {
        odds += std::exp(other.score - score);
    }
    // In a short list the best of a bad lot has no rival, so its lead counts only as far as it explains the title.
    const double explained = features.explained;
    return {1, features.name_covered, explained, explained / odds};
}

double probability_of(std::span<const RankedTerm> shortlist, std::size_t at) {
    return 1 / (1 + std::exp(-dot(calibration_weights, calibration_inputs(shortlist, at))));
}

}  // namespace rolecall::refdata
