#include <fmt/core.h>

#include "cli/trace.hpp"
#include "traces/reasons.hpp"

namespace rolecall::cli {
namespace {

/// Empty for a record that was accepted.
std::string reasons_text(const json::value& record, const Terminal& out) {
    std::string text;
    for (const auto& reason : review_reasons(record)) {
        const std::string role = reason.role.empty() ? "" : fmt::format(" ({})", reason.role);
        text += fmt::format("  {}\n", one_line(fmt::format("{}{}: {}", reason.code, role, reason.message)));
    }
    const auto* heading = string_at(record, "/status") == "failed" ? "Why it failed" : "Why it went to review";
    return text.empty() ? "" : fmt::format("{}\n{}\n", out.inked(Ink::bold, heading), text);
}

ExitStatus run_trace_show(const Arguments& arguments) {
    constexpr std::size_t brief_lines = 8;
    const Terminal out(stdout);
    for (const auto& file : chosen_traces(arguments)) {
        const TraceLog log = read_trace(file);
        if (arguments.has("--json")) {
            for (const auto& event : log.events) {
                print(json_text(event) + '\n');
            }
            continue;
        }
        print(out.inked(Ink::bold, "Trace " + one_line(log.id())) + '\n' + reasons_text(log.record(), out));
        for (const auto& step : format_trace(log)) {
            print(step_text(step, out, arguments.has("--brief") ? brief_lines : SIZE_MAX));
        }
    }
    return ExitStatus::done;
}

const Listed trace_show_command({
    .name = "trace show",
    .summary = "Show what the reader saw, thought, called and got, and what it cost",
    .options = {trace_id_option,
                all_traces_option,
                {"--brief", "Shorten each step to a few lines"},
                {"--json", "Print the trace file, one event to a line"}},
    .examples = {"rolecall trace show cvs/okafor.pdf",
                 "rolecall trace show 3f9c --json | jq 'select(.type == \"checks\")'"},
    .run = run_trace_show,
});

}  // namespace
}  // namespace rolecall::cli
