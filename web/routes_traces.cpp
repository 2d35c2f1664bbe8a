// Runs, their traces, and two of them side by side.
#include "record/record_json.hpp"
#include "traces/difference.hpp"
#include "traces/trace.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

TraceFile file_named(const Call& call, std::string_view parameter) {
    const auto files = trace_files(call.workspace.traces(), call.text(parameter).value());
    if (files.size() != 1) {
        throw Refusal(404, "not_found", "No trace, or more than one, has an id that starts like this.");
    }
    return files.front();
}

json::value head_json(const TraceFile& file) {
    const TraceSummary summary = summarise_trace(file.path);
    return json::object{{"trace_id", file.trace_id},
                        {"record_id", file.record_id},
                        {"path", summary.path},
                        {"unix_ms", summary.unix_ms},
                        {"status", summary.status},
                        {"reader", summary.reader},
                        {"cost_usd", cost_to_json(summary.cost)}};
}

json::value step_json(const std::optional<TraceStep>& step) {
    if (!step) {
        return nullptr;
    }
    return json::object{{"type", step->type},
                        {"headline", step->headline},
                        {"detail", step->detail},
                        {"went_wrong", step->went_wrong},
                        {"turn", step->turn},
                        {"ms", step->ms},
                        {"cost_usd", cost_to_json(step->cost)}};
}

Response find_runs(const Call& call) {
    json::array runs;
    for (const auto& run : list_runs(call.store(), call.number("offset"), call.number("limit"))) {
        runs.push_back(run_view(run));
    }
    return json_response(json::object{{"total", count_runs(call.store())}, {"runs", std::move(runs)}});
}

Response get_trace(const Call& call) {
    const TraceFile file = file_named(call, "trace");
    json::array steps;
    for (const auto& step : story_of(read_trace(file.path))) {
        steps.push_back(step_json(step));
    }
    return json_response(json::object{{"run", head_json(file)}, {"steps", std::move(steps)}});
}

Response compare_traces(const Call& call) {
    const TraceFile file_a = file_named(call, "trace");
    const TraceFile file_b = file_named(call, "other");
    const TraceLog a = read_trace(file_a.path);
    const TraceLog b = read_trace(file_b.path);
    json::array fields;
    for (const auto& difference : record_differences(a.record(), b.record())) {
        fields.push_back(json::object{{"field", difference.field},
                                      {"a", parse_json(difference.a).value()},
                                      {"b", parse_json(difference.b).value()}});
    }
    json::array steps;
    for (const auto& pair : pair_steps(story_of(a), story_of(b))) {
        steps.push_back(json::object{{"a", step_json(pair.a)}, {"b", step_json(pair.b)}, {"is_same", pair.is_same()}});
    }
    return json_response(json::object{{"a", head_json(file_a)},
                                      {"b", head_json(file_b)},
                                      {"fields", std::move(fields)},
                                      {"steps", std::move(steps)}});
}

}  // namespace

Operations trace_operations() {
    return {{"find_runs", find_runs}, {"get_trace", get_trace}, {"compare_traces", compare_traces}};
}

}  // namespace rolecall::web
