// What the other candidates say of a span: those that overlap it or stand near it, and its peers in other entries.
#pragma once

#include <unordered_map>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

class SpanRivals {
public:
    /// `spans` are in order of their first words.
    SpanRivals(const Zones& zones, const std::vector<Span>& spans);

    void add_features(Features& features, std::size_t index) const;

private:
    const Zones& zones_;
    const std::vector<Span>& spans_;
    std::unordered_map<std::size_t, std::vector<const Span*>> slots_;
};

/// Sets each one's `is_best`.
void mark_best(std::vector<Span>& spans, std::size_t tokens);

}  // namespace rolecall::builtin
