// Requirements, as what to look for in a CV.
#pragma once

#include <string>
#include <vector>

#include "search/postings.hpp"
#include "search/requirements.hpp"

namespace rolecall::search {

struct WeightedWord {
    std::string written;
    Phrases forms{};          ///< The word's own term is the first.
    double weight = 1;        ///< Among the words of its target.
    Phrases related{};        ///< Of a title's word.
    bool is_generic = false;  ///< As "manager" is.
    std::string product{};    ///< Of a title's word that names one, as written: "Windows".
};

struct Target {
    Requirement requirement;
    double out_of = 0;                  ///< Its share of 100 points.
    Phrases names{};                    ///< As written, and as the reference data has it.
    std::string id{};                   ///< Of the occupation, skill or language.
    std::string code{};                 ///< An occupation's.
    double certainty = 1;               ///< That the job is that occupation.
    int least = 0;                      ///< Years, or a degree's level.
    std::vector<WeightedWord> words{};  ///< Of a title, a certificate or the keywords.
    std::string product{};              ///< A skill's name that is an ordinary word too, as written.
};

std::vector<Target> targets_of(const Requirements& requirements, Reference& reference);

/// With abbreviations written out, and without "senior" and the like.
std::vector<std::string> title_terms(std::string_view title);

}  // namespace rolecall::search
