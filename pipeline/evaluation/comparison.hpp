// A trial's scores, CV by CV, beside those of an earlier run.
#pragma once

#include <map>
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
    std::set<std::string> held_by{};       ///< The rules that sent it to review.
    bool is_rightly_held = false;          ///< It would have been inexact, had it been accepted.
};

/// CVs that one rule sent to review.
struct RuleTally {
    int hits = 0;
    int false_alarms = 0;
    int sole_hits = 0;  ///< Those that no other rule held.
};

std::map<std::string, RuleTally> tally_rules(const std::vector<ScoredCv>& cvs);

/// Leaves out the CVs that a stopped trial did not reach.
std::vector<ScoredCv> score_trial(const Trial& trial, const RecordsByName& baseline);

/// Whether any CV got worse. One that the baseline lacks counts if it is wrongly accepted.
bool has_regression(const std::vector<ScoredCv>& cvs);

}  // namespace rolecall
