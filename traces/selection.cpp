#include "traces/selection.hpp"

#include <algorithm>

#include "traces/trace.hpp"

namespace rolecall {
namespace {

bool fits_filter(const TraceSummary& trace, const TraceFilter& filter) {
    // An unknown cost may be any, so it passes both bounds.
    const bool costs_as_asked = !trace.cost || (*trace.cost >= filter.least_cost.value_or(0) &&
                                                *trace.cost <= filter.most_cost.value_or(*trace.cost));
    const bool has_flag = std::ranges::find_first_of(trace.flags, filter.flags) != trace.flags.end();
    return costs_as_asked && (filter.flags.empty() || has_flag) && trace.reader.starts_with(filter.reader) &&
           trace.status == filter.status.value_or(trace.status) && trace.route == filter.route.value_or(trace.route);
}

}  // namespace

std::vector<TraceSummary> select_traces(const std::filesystem::path& folder, const TraceFilter& filter) {
    std::vector<TraceSummary> traces;
    for (const auto& file : trace_files(folder)) {
        if (auto trace = summarise_trace(file.path); !trace.id.empty() && fits_filter(trace, filter)) {
            traces.push_back(std::move(trace));
        }
    }
    std::ranges::stable_sort(traces, std::greater(), &TraceSummary::unix_ms);
    return traces;
}

}  // namespace rolecall
