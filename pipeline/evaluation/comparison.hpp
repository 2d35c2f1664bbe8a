// A trial's scores, CV by CV, beside those of an earlier run.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pipeline/evaluation/score.hpp"
#include "pipeline/evaluation/trial.hpp"

namespace rolecall {

struct ScoredCv {
    std::string path;
    std::set<std::string> tags;
    Score score;
    std::optional<ScoreTally> baseline{};  ///< Unset where the baseline has no record of it.
};

/// Leaves out the CVs that a stopped trial did not reach.
std::vector<ScoredCv> score_trial(const Trial& trial, const RecordsByName& baseline);

/// Whether any CV got worse. One that the baseline lacks counts if it is wrongly accepted.
bool has_regression(const std::vector<ScoredCv>& cvs);

}  // namespace rolecall
