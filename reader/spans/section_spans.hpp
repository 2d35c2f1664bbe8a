#pragma once

#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// A section as spans in reading order: sentences marked as prose, labels and table headers passed on to their
/// values, and the parts of one name ("Acme", "Inc.") put together.
std::vector<Span> spans_of(const Cv& cv, const Section& section);

}  // namespace rolecall::builtin
