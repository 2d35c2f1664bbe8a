// What a run would do and cost. Nothing is sent, and nothing is stored.
#pragma once

#include "pipeline/batch/run.hpp"

namespace rolecall {

struct Batch;

/// A run that is estimated above this needs a budget.
inline constexpr Nanodollars dear = 20 * one_dollar;

struct BatchEstimate {
    std::size_t to_read = 0;
    std::size_t kept = 0;   ///< Stored, erased, or copies of another input.
    std::size_t stale = 0;  ///< Of those kept.
    Estimate cost{};
    std::vector<std::string> notices{};
};

/// A file that did not parse costs nothing.
void add_estimate(Estimate& sum, const Services& services, const ParseResult& parsed);

/// Prices each CV whose text is stored, and the rest by the mean of a sample that it parses.
BatchEstimate estimate_batch(const Workspace& workspace, std::span<const Input> inputs, const BatchOptions& options,
                             const std::stop_token& stop = {});

void require_budget_if_dear(Batch& batch, std::span<const Input> inputs, const std::stop_token& stop);

/// For a run without a budget.
void refuse_if_dear(const Estimate& estimated, std::size_t cvs);

}  // namespace rolecall
