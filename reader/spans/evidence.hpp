// How much a span looks like a title or an employer by itself and beside its neighbours, whatever the CV's pattern.
// The figures add up like log odds: 0 says nothing, and 4 is about as good as one sign gets.
#pragma once

#include <vector>

#include "reader/spans/span_kinds.hpp"

namespace rolecall::builtin {

inline constexpr double strong = 3.5;
inline constexpr double ruled_out = -20;

struct Evidence {
    double title = ruled_out;
    double employer = ruled_out;
};

/// From the words alone.
double title_evidence(const Span& span);
double employer_evidence(const Span& span);

/// Whether the span at `index` is the town before a state or country, or a known place.
bool is_place_among(const std::vector<Span>& spans, std::size_t index);

std::vector<Evidence> evidence_for(const std::vector<Span>& spans);

}  // namespace rolecall::builtin
