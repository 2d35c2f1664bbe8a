// The trace of one CV's run: JSON Lines, appended as the run goes, so that a run cut short leaves what it had.
// docs/traces.md lists the events.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

inline constexpr int trace_format_version = 1;

class Trace {
public:
    /// Writes to a new file below `folder`.
    Trace(const std::filesystem::path& folder, std::string_view record_id);
    /// Writes nothing, and keeps its events in memory.
    Trace();

    const std::string& id() const { return id_; }

    /// Adds `type` and `ms`, the time since the start. Throws RunStopped where the disk takes no more.
    void add(std::string_view type, json::object fields);

    /// For an event that another follows at once: the two are written together.
    void add_with_next(std::string_view type, json::object fields);

    const std::vector<json::value>& kept_events() const { return kept_; }

private:
    std::string id_;
    std::filesystem::path file_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::vector<json::value> kept_;
    std::string unwritten_;
};

/// A trace file's name holds both ids, so that erasure finds even those of runs that were killed.
struct TraceFile {
    std::string trace_id;
    std::string record_id;
    std::filesystem::path path;
};

/// Those whose id starts with `prefix`, in order of id.
std::vector<TraceFile> trace_files(const std::filesystem::path& folder, std::string_view prefix = {});

}  // namespace rolecall
