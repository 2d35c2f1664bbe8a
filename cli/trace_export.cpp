#include "cli/trace.hpp"
#include "traces/otlp.hpp"

namespace rolecall::cli {
namespace {

ExitStatus run_trace_export(const Arguments& arguments) {
    for (const auto& file : chosen_traces(arguments)) {
        print(json_text(to_otlp(read_trace(file), arguments.has("--with-content"))) + '\n');
    }
    return ExitStatus::done;
}

const Listed trace_export_command({
    .name = "trace export",
    .summary = "Print traces as OpenTelemetry GenAI spans, one OTLP/JSON request to a line",
    .options = {trace_id_option,
                all_traces_option,
                {"--format", "What to write", "FORMAT", {"otlp"}},
                {"--with-content", "Add the file's path and the tools' input and results, which hold the CV"}},
    .examples = {"rolecall trace export --format otlp cvs/okafor.pdf | curl --json @- http://localhost:4318/v1/traces"},
    .run = run_trace_export,
});

}  // namespace
}  // namespace rolecall::cli
