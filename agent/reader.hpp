// Whoever reads the CV: Claude, the built-in reader, or a recording. One reader is one conversation.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "base/money.hpp"
#include "base/task.hpp"
#include "tools/tool.hpp"

namespace rolecall {

struct Usage {
    std::int64_t input_tokens = 0;  ///< Without the cached ones.
    std::int64_t cache_read_tokens = 0;
    std::int64_t cache_write_tokens = 0;
    std::int64_t output_tokens = 0;
    Cost cost = 0;
};

inline std::int64_t tokens_of(const Usage& usage) {
    return usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens + usage.output_tokens;
}

/// Why a reader stopped speaking. Only a `complete` reply is acted on.
/// `unusable`: cut off or off its schema; the reader has dropped it, and asks again when given an empty observation.
/// `paused`: it goes on when given an empty observation.
/// `rejected`: the service will not take this conversation, and `text` says why.
BOOST_DEFINE_ENUM_CLASS(Stop, complete, unusable, paused, refused, context_full, rejected)

struct Reply {
    Stop stop = Stop::complete;
    std::vector<ToolCall> calls{};
    std::string text{};
    std::string thinking{};  ///< Summarised.
    Usage usage{};
    std::vector<int> pages_seen{};  ///< Those whose images the conversation holds.
};

/// What happened since the last reply. Empty on the first turn.
struct Observation {
    std::vector<ToolResult> results{};  ///< One for each call, in order.
    std::string remark{};               ///< From the loop, after a reply that called nothing.
};

class Reader {
public:
    virtual ~Reader() = default;

    /// Throws RunStopped where no CV can be read any more.
    virtual Task<Reply> next(Observation observation) = 0;
};

}  // namespace rolecall
