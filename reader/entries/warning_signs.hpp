// What is seldom harmless, and too rare in the corpus for a score to answer for. Each sign is a feature, and also holds
// the record, as the confidence is not calibrated for such a CV. `rolecall eval` gives each one's hits and false
// alarms.
#pragma once

#include "reader/entries/history.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

/// That an entry is no job at all: a course, a prize, a membership, an offer that came to nothing.
std::vector<Doubt> signs_of_no_job(const History& history, const Entry& entry);

/// That a role's names or dates are not what they were read as. `index` is its place among the entries.
std::vector<Doubt> signs_of_misreading(const History& history, int index);

/// That a line outside every role's head tells of one more job.
std::vector<Doubt> signs_of_unread_jobs(const History& history);

/// One for each rule, and their number.
Features sign_features(const std::vector<Doubt>& signs);

}  // namespace rolecall::builtin
