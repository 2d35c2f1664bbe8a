// A trace file from anywhere.
#include "base/error.hpp"
#include "target.hpp"
#include "traces/difference.hpp"
#include "traces/otlp.hpp"

void fuzz(std::string_view bytes) {
    using namespace rolecall;
    TraceLog log;
    try {
        log = parse_trace(bytes, "trace");
    } catch (const Error&) {
        return;
    }
    const auto steps = format_trace(log);
    require(pair_steps(steps, steps).size() == steps.size());
    require(record_differences(log.record(), log.record()).empty());
    require_sound(to_otlp(log, true));
}
