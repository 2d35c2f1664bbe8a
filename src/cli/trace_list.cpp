#include <fmt/format.h>

#include <algorithm>

#include "base/utc.hpp"
#include "cli/trace.hpp"
#include "record/record_json.hpp"
#include "traces/trace.hpp"

namespace rolecall::cli {
namespace {

bool is_wanted(const TraceSummary& trace, const Arguments& arguments) {
    const auto has_flag = [&](const std::string& code) { return std::ranges::count(trace.flags, code) > 0; };
    const double dollars = in_dollars(trace.cost.value_or(0));
    // An unknown cost may be any, so it passes both bounds.
    const bool costs_as_asked = !trace.cost || (dollars >= arguments.amount("--min-cost").value_or(0) &&
                                                dollars <= arguments.amount("--max-cost").value_or(dollars));
    return !trace.id.empty() && costs_as_asked && trace.status == arguments.text("--status").value_or(trace.status) &&
           trace.route == arguments.text("--route").value_or(trace.route) &&
           trace.reader.starts_with(arguments.text("--model").value_or("")) &&
           std::ranges::all_of(arguments.list("--flag"), has_flag);
}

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
    return fmt::format("{}  {}  {}  {}  {}  {:>9}  {}  {}", trace.id.substr(0, 12), utc_text(trace.unix_ms),
                       fitted(trace.status, 12), fitted(trace.route, 9), fitted(trace.reader, 17),
                       trace.cost ? cost_text(trace.cost) : "?", one_line(trace.path),
                       one_line(fmt::format("{}", fmt::join(trace.flags, ","))));
}

int list_traces(const Arguments& arguments) {
    std::vector<TraceSummary> traces;
    for (const auto& file : trace_files(arguments.workspace().traces())) {
        if (auto trace = summarise_trace(file.path); is_wanted(trace, arguments)) {
            traces.push_back(std::move(trace));
        }
    }
    std::ranges::stable_sort(traces, std::greater(), &TraceSummary::unix_ms);
    traces.resize(std::min<std::size_t>(traces.size(), arguments.number("--limit").value_or(INT32_MAX)));
    const Terminal out(stdout);
    for (const auto& trace : traces) {
        out.write((out.is_live() && !arguments.has("--json") ? table_line(trace) : json_line(trace)) + '\n');
    }
    return 0;
}

const Listed trace_list_command({
    .name = "trace list",
    .summary = "List traces, newest first: a table on a terminal, else JSON Lines",
    .options = {{"--status", "Only runs that ended so", "STATUS", {"accepted", "needs_review", "failed", "unfinished"}},
                {.name = "--flag", .help = "Only records with this flag", .value = "CODE", .many = true},
                {"--route", "Only files parsed this way, such as pdf-ocr", "ROUTE"},
                {"--model", "Only readers whose id starts so, such as claude-sonnet or built-in", "ID"},
                {"--min-cost", "Only runs that cost at least this", "USD"},
                {"--max-cost", "Only runs that cost at most this", "USD"},
                {"--limit", "At most this many", "N"},
                {"--json", "Print JSON Lines, even on a terminal"}},
    .examples = {"rolecall trace list --flag readers_disagree", "rolecall trace list --model claude --min-cost 0.01"},
    .run = list_traces,
});

}  // namespace
}  // namespace rolecall::cli
