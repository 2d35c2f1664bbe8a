#include "traces/selection.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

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

/// From the first line alone, which is a small part of the file.
std::int64_t start_ms(const std::filesystem::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return integer_at(parse_json(line).value_or(nullptr), "/unix_ms");
}

}  // namespace

std::vector<TraceSummary> select_traces(const std::filesystem::path& folder, const TraceFilter& filter,
                                        std::size_t limit) {
    std::vector<std::pair<std::int64_t, std::string>> starts;
    for (const auto& file : trace_files(folder)) {
        starts.emplace_back(start_ms(file.path), file.path);
    }
    std::ranges::stable_sort(starts, std::greater(), [](const auto& start) { return start.first; });
    std::vector<TraceSummary> traces;
    for (auto start = starts.begin(); start != starts.end() && traces.size() < limit; ++start) {
        if (auto trace = summarise_trace(start->second); !trace.id.empty() && fits_filter(trace, filter)) {
            traces.push_back(std::move(trace));
        }
    }
    return traces;
}

}  // namespace rolecall
