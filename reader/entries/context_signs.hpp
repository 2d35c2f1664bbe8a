// Warning signs in what stands around a role. The corpus has too few of them to fit, so unlike those of
// warning_signs.hpp they are no features: they only hold the record.
#pragma once

#include "reader/entries/history.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

std::vector<Doubt> signs_in_context(const History& history);

}  // namespace rolecall::builtin
