#include <fmt/format.h>

#include "base/utc.hpp"
#include "cli/shared_options.hpp"
#include "record/record_json.hpp"
#include "traces/selection.hpp"

namespace rolecall::cli {
namespace {

std::string json_line(const TraceSummary& trace) {
    return json_text({{"trace_id", trace.id},
                      {"record_id", trace.record_id},
                      {"path", trace.path},
                      {"at", utc_text(trace.unix_ms)},
                      {"status", trace.status},
                      {"route", trace.route},
                      {"reader", trace.reader},
                      {"flags", json::array(trace.flags.begin(), trace.flags.end())},
                      {"cost_usd", cost_to_json(trace.cost)}});
}

std::string table_line(const TraceSummary& trace) {
    return fmt::format("{}  {}  {}  {}  {}  {:>9}  {}  {}", short_id(trace.id), utc_text(trace.unix_ms),
                       fitted(trace.status, 12), fitted(trace.route, 9), fitted(trace.reader, 17),
                       trace.cost ? cost_text(trace.cost) : "?", one_line(trace.path),
                       one_line(fmt::format("{}", fmt::join(trace.flags, ","))));
}

ExitStatus run_trace_list(const Arguments& arguments) {
    const TraceFilter filter{.status = arguments.text("--status"),
                             .route = arguments.text("--route"),
                             .reader = arguments.text("--model").value_or(""),
                             .flags = arguments.list("--flag"),
                             .least_cost = arguments.dollars("--min-cost"),
                             .most_cost = arguments.dollars("--max-cost")};
    const auto limit = static_cast<std::size_t>(arguments.number("--limit").value_or(Bounds().most));
    const auto traces = select_traces(arguments.workspace().traces(), filter, limit);
    const bool as_json = wants_json_lines(arguments);
    for (const auto& trace : traces) {
        print((as_json ? json_line(trace) : table_line(trace)) + '\n');
    }
    if (traces.empty()) {
        tell("No such trace is in the workspace.\n");
    }
    return ExitStatus::done;
}

const Listed trace_list_command({
    .name = "trace list",
    .summary = "List traces, newest first",
    .options =
        {{"--status", "Only runs with this status", "STATUS", {"accepted", "needs_review", "failed", "unfinished"}},
         {.name = "--flag",
          .help = "Only records with this flag, or with any of several",
          .value = "CODE",
          .many = true},
         {"--route", "Only files parsed this way, such as pdf-ocr", "ROUTE"},
         {"--model", "Only readers whose id has this prefix, such as claude-sonnet or built-in", "ID"},
         {"--min-cost", "Only runs that cost at least this", "USD"},
         {"--max-cost", "Only runs that cost at most this", "USD"},
         {"--limit", "At most this many", "N"},
         json_lines_option},
    .examples = {"rolecall trace list --flag readers_disagree", "rolecall trace list --model claude --min-cost 0.01"},
    .run = run_trace_list,
});

}  // namespace
}  // namespace rolecall::cli
