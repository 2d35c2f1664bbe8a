// A trace in words: what the reader saw, thought, called and got, which check failed, and what each step cost.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/money.hpp"
#include "traces/trace_file.hpp"

namespace rolecall {

struct TraceStep {
    std::string type;  ///< Of its event.
    std::string headline{};
    std::string detail{};  ///< Lines of untrusted text.
    bool went_wrong = false;
    std::string tool{};
    int turn = 0;  ///< 0 outside the loop.
    std::int64_t ms = 0;
    Cost cost = 0;
};

/// Events that only serve replay are left out. A trace that ends early gets a last step that says so.
std::vector<TraceStep> format_trace(const TraceLog& log);

}  // namespace rolecall
