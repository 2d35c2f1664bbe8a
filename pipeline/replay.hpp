// Today's loop, builder and checks, on what a trace recorded: no network, CV file or reference data.
#pragma once

#include <optional>
#include <vector>

#include "pipeline/read_cv.hpp"
#include "traces/difference.hpp"
#include "traces/trace_file.hpp"

namespace rolecall {

/// The CV as that run had it. Throws Error where the trace ends before its text.
Cv recorded_cv(const TraceLog& log);

struct Replay {
    bool is_comparable = false;  ///< False for a trace that ends before its record.
    std::vector<FieldDifference> differences{};
    std::optional<StepPair> first_divergence{};  ///< Recorded, and today's. Set only where the records differ.

    bool reproduces() const { return is_comparable && differences.empty(); }
};

Replay replay(const TraceLog& log);

}  // namespace rolecall
