#pragma once

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// Every run of words that could be a name, with the tagger's estimate, in order of their first words.
std::vector<Span> candidate_spans(const Zones& zones);

}  // namespace rolecall::builtin
