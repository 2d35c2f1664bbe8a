// The ReAct loop: ask the reader, run the tools that it chose, and show it the results, until it has submitted.
#pragma once

#include <string>
#include <vector>

#include "agent/reader.hpp"
#include "base/enum_names.hpp"

namespace rolecall {

class Tools;
class Trace;

/// `submitted`: the record passed the checks. `failed_checks`: it still had faults after the repair turn.
/// `no_record`: the reader stopped without one.
BOOST_DEFINE_ENUM_CLASS(Ending, submitted, failed_checks, no_record, turn_limit, token_limit, refused, context_full,
                        rejected)

struct LoopOutcome {
    Ending ending = Ending::no_record;
    std::string last_words{};  ///< The reader's last text, which may say why.
    std::vector<int> pages_seen{};
};

/// Adds each reply's cost to `spent` as it comes, so that an exception loses none.
Task<LoopOutcome> run_loop(Reader& reader, Tools& tools, Trace& trace, Cost& spent);

}  // namespace rolecall
