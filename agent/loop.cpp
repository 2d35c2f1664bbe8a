#include "agent/loop.hpp"

#include <optional>

#include "agent/outermost_object.hpp"
#include "agent/turn_events.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

constexpr int most_turns = 8;
/// Input, cached or not, and output, over all turns.
constexpr std::int64_t most_tokens = 600'000;
/// The first submission, and one repair.
constexpr int most_submissions = 2;

std::optional<Ending> ending_for(Stop stop) {
    switch (stop) {
        case Stop::refused:
            return Ending::refused;
        case Stop::context_full:
            return Ending::context_full;
        case Stop::rejected:
            return Ending::rejected;
        default:
            return std::nullopt;
    }
}

struct Step {
    Observation observation{};
    std::optional<Ending> verdict{};  ///< How the run would end on this turn's submission, if there was one.
};

Task<Step> run_calls(const Reply& reply, int turn, Tools& tools, Trace& trace) {
    Step step;
    for (const auto& call : reply.calls) {
        trace_call(trace, turn, call);
    }
    for (const auto& call : reply.calls) {
        ToolResult result = co_await tools.run(call);
        trace_result(trace, turn, call.name, result);
        if (call.name == tools.final_tool()) {
            step.verdict = result.is_error ? Ending::failed_checks : Ending::submitted;
        }
        step.observation.results.push_back(std::move(result));
    }
    co_return step;
}

/// A reply that calls nothing may hold the record as text. No tool call can be answered then, so the loop speaks.
Task<Step> read_text_answer(const Reply& reply, int turn, Tools& tools, Trace& trace) {
    Step step{.verdict = Ending::no_record};
    step.observation.remark =
        "Your reply called no tool and held no record. Go on, and finish with " + tools.final_tool() + ".";
    if (auto object = outermost_object(reply.text)) {
        const ToolCall call{"", tools.final_tool(), std::move(*object)};
        const ToolResult result = co_await tools.run(call);
        step.verdict = result.is_error ? Ending::failed_checks : Ending::submitted;
        step.observation.remark = result.text;
    }
    trace_remark(trace, turn, step.observation.remark);
    co_return step;
}

}  // namespace

Task<LoopOutcome> run_loop(Reader& reader, Tools& tools, Trace& trace, Cost& spent) {
    LoopOutcome outcome{.ending = Ending::turn_limit};
    Observation observation;
    int submissions = 0;
    std::int64_t tokens = 0;
    for (int turn = 1; turn <= most_turns; ++turn) {
        if (tokens >= most_tokens) {
            outcome.ending = Ending::token_limit;
            break;
        }
        const Reply reply = co_await reader.next(observation);
        spent = add_costs(spent, reply.usage.cost);
        tokens += tokens_of(reply.usage);
        trace_reply(trace, turn, reply);
        outcome.last_words = reply.text;
        outcome.pages_seen = reply.pages_seen;
        observation = {};

        // The calls of a reply that was refused or cut off may be half written, so none is run.
        if (const auto ending = ending_for(reply.stop)) {
            outcome.ending = *ending;
            break;
        }
        if (reply.stop != Stop::complete) {
            continue;
        }

        const auto act = reply.calls.empty() ? read_text_answer : run_calls;
        Step step = co_await act(reply, turn, tools, trace);
        observation = std::move(step.observation);
        if (step.verdict && (step.verdict == Ending::submitted || ++submissions == most_submissions)) {
            outcome.ending = *step.verdict;
            break;
        }
    }
    co_return outcome;
}

}  // namespace rolecall
