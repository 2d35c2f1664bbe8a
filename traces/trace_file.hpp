// Reading a trace back. A trace may come from anywhere, so nothing in it is taken on trust.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/money.hpp"

namespace rolecall {

struct TraceLog {
    std::vector<json::value> events;  ///< Never empty; the first is `start`.

    const json::value& start() const { return events.front(); }
    std::string id() const { return string_at(start(), "/trace_id"); }

    /// The last event of that type, or null.
    const json::value& last(std::string_view type) const;

    /// Null where the run was cut off or stopped.
    const json::value& record() const { return json_at(last("record"), "/record"); }
};

inline std::string type_of(const json::value& event) {
    return string_at(event, "/type");
}

/// Takes the events up to the first that is cut off. Throws Error for what is no trace, or one of a newer format.
TraceLog parse_trace(std::string_view text, std::string_view name);
TraceLog read_trace(const std::filesystem::path& file);

struct TraceSummary {
    std::string id;
    std::string record_id{};
    std::string path{};
    std::int64_t unix_ms = 0;
    std::string status{};  ///< The record's, or "unfinished".
    std::string route{};
    std::string reader{};
    std::vector<std::string> flags{};
    Cost cost = 0;
};

/// Parses only the first and last events. An empty `id` means that the run died before its first event.
TraceSummary summarise_trace(const std::filesystem::path& file);

}  // namespace rolecall
