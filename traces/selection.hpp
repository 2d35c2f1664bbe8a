// Choosing among a workspace's traces.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "traces/trace_file.hpp"

namespace rolecall {

/// A trace must fit all that is set.
struct TraceFilter {
    std::optional<std::string> status{};
    std::optional<std::string> route{};
    std::string reader{};              ///< The start of its id.
    std::vector<std::string> flags{};  ///< Any of them.
    std::optional<Nanodollars> least_cost{};
    std::optional<Nanodollars> most_cost{};
};

/// Newest first.
std::vector<TraceSummary> select_traces(const std::filesystem::path& folder, const TraceFilter& filter,
                                        std::size_t limit);

}  // namespace rolecall
