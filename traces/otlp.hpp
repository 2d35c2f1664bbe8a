// A trace as OpenTelemetry GenAI spans in OTLP/JSON. The conventions are still changing, so their names are here alone.
#pragma once

#include "traces/trace_file.hpp"

namespace rolecall {

/// One ExportTraceServiceRequest. Without `with_content` it holds nothing from the CV, not even its file name.
json::value to_otlp(const TraceLog& log, bool with_content);

}  // namespace rolecall
