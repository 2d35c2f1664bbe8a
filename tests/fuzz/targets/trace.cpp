// A trace file from anywhere.
#include "fuzz/target.hpp"
#include "traces/difference.hpp"
#include "traces/otlp.hpp"

namespace rolecall::fuzz {
namespace {

const Target trace_target([](std::string_view bytes) {
    const TraceLog log = parse_trace(bytes, "trace");
    const auto steps = format_trace(log);
    require(pair_steps(steps, steps).size() == steps.size());
    require(record_differences(log.record(), log.record()).empty());
    require_sound(to_otlp(log, true));
});

}  // namespace
}  // namespace rolecall::fuzz
