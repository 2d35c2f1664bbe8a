// Which spans are parts of a description, and so never a title or an employer.
#pragma once

#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// Marks the prose among one cell's spans. `before` is the span that precedes them, if there is one.
void mark_descriptions(const Cv& cv, const Section& section, const Cell& cell, const Span* before,
                       std::vector<Span>& spans);

}  // namespace rolecall::builtin
