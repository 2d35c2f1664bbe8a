#include "cli/trace.hpp"
#include "traces/otlp.hpp"

namespace rolecall::cli {
namespace {

int export_traces(const Arguments& arguments) {
    const Terminal out(stdout);
    for (const auto& file : chosen_traces(arguments)) {
        out.write(json_text(to_otlp(read_trace(file), arguments.has("--with-content"))) + '\n');
    }
    return 0;
}

const Listed trace_export_command({
    .name = "trace export",
    .summary = "Print traces as OpenTelemetry GenAI spans, one OTLP/JSON request to a line",
    .options = {trace_id_option,
                {"--all", "Every trace of the workspace"},
                {"--format", "The only one so far", "FORMAT", {"otlp"}},
                {"--with-content", "Add the file's path and the tools' input and results, which hold the CV"}},
    .examples = {"rolecall trace export --format otlp cvs/okafor.pdf | curl --json @- http://localhost:4318/v1/traces"},
    .run = export_traces,
});

}  // namespace
}  // namespace rolecall::cli
