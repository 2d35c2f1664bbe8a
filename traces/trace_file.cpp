#include "traces/trace_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/json_sequence.hpp"
#include "base/text.hpp"
#include "record/record_json.hpp"
#include "traces/trace.hpp"

namespace rolecall {

const json::value& TraceLog::last(std::string_view type) const {
    static const json::value none;
    for (const auto& event : std::views::reverse(events)) {
        if (type_of(event) == type) {
            return event;
        }
    }
    return none;
}

TraceLog parse_trace(std::string_view text, std::string_view name) {
    TraceLog log;
    for_each_json_value(text, [&](json::value event) { log.events.push_back(std::move(event)); });
    if (log.events.empty() || type_of(log.start()) != "start") {
        throw Error(
            fmt::format("{} is not a trace: it does not open with a start event. "
                        "`rolecall trace show ID --json` prints one.",
                        name));
    }
    if (const auto format = integer_at(log.start(), "/format"); format > trace_format_version) {
        throw Error(fmt::format("{} is in trace format {}, and this rolecall reads up to {}. Upgrade rolecall.", name,
                                format, trace_format_version));
    }
    return log;
}

TraceLog read_trace(const std::filesystem::path& file) {
    return parse_trace(decode_text(read_file(file)), file.string());
}

TraceSummary summarise_trace(const std::filesystem::path& file) {
    const std::string text = read_file(file);
    const auto lines = split(trim(text), '\n');
    const json::value start = parse_json(lines.front()).value_or(nullptr);
    const json::value end = parse_json(lines.back()).value_or(nullptr);
    TraceSummary summary{string_at(start, "/trace_id"), string_at(start, "/record_id"), string_at(start, "/path"),
                         integer_at(start, "/unix_ms"), "unfinished"};
    if (type_of(end) != "record") {
        summary.cost.reset();
        return summary;
    }
    summary.status = string_at(end, "/record/status");
    summary.route = string_at(end, "/record/source/route");
    summary.reader = string_at(end, "/record/run/reader");
    summary.cost = cost_from_json(json_at(end, "/record/run/cost_usd"));
    for (const auto& flag : array_at(end, "/record/flags")) {
        if (const std::string code = string_at(flag, "/code"); std::ranges::count(summary.flags, code) == 0) {
            summary.flags.push_back(code);
        }
    }
    return summary;
}

}  // namespace rolecall
