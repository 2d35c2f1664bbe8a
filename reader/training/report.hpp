// The cross-validated figures: each twin was read by forests that never saw it.
#pragma once

#include <deque>

#include "reader/training/example.hpp"

namespace rolecall::training {

/// The share of the true names that are among the candidates, and that are the best there.
void report_candidates(const std::deque<Example>& examples);

/// How well the name, the contact details and the skills were read.
void report_person(const std::deque<Example>& examples);

/// The lowest confidence at which few enough of the accepted twins are wrong.
double choose_min_confidence(const std::deque<Example>& examples);

void report_records(const std::deque<Example>& examples, double min_confidence);

/// Each role that is not exact, and each rule that held a CV.
std::string list_misses(const std::deque<Example>& examples);

}  // namespace rolecall::training
