// Labels that stand apart from their values: in the cell or on the line before, or in a table's header row.
#pragma once

#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// Gives each value its label's hint, and drops the labels.
void pass_on_labels(const Cv& cv, std::vector<Span>& spans);

}  // namespace rolecall::builtin
