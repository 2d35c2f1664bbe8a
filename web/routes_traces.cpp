// Runs, their traces, and two of them side by side.
#include <algorithm>

#include "record/record_json.hpp"
#include "traces/difference.hpp"
#include "traces/reasons.hpp"
#include "traces/trace.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

TraceFile file_named(const Call& call, std::string_view parameter) {
    const auto files = trace_files(call.workspace.traces(), call.text(parameter).value());
    if (files.size() != 1) {
        throw HttpError(404, "not_found", "No trace, or more than one, has an id that starts like this.");
    }
    call.log(Access::view_trace, std::vector{files.front().record_id});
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

json::array reasons_json(const std::vector<ReviewReason>& reasons) {
    json::array rows;
    for (const auto& [code, rule, message, role] : reasons) {
        rows.push_back(json::object{{"code", code},
                                    {"rule", rule.empty() ? code : rule},
                                    {"message", message},
                                    {"role", or_null(unless_empty(role))}});
    }
    return rows;
}

/// What holds the record back now, and did not when the run ended: a candidate's other CV, say.
std::vector<ReviewReason> later_reasons(const Record& now, const std::vector<ReviewReason>& of_run) {
    auto reasons = review_reasons(to_json(now));
    std::erase_if(reasons, [&](const ReviewReason& reason) {
        return std::ranges::count(of_run, reason.code, &ReviewReason::code) > 0;
    });
    return reasons;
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
    const TraceLog log = read_trace(file.path);
    json::array steps;
    for (const auto& step : format_trace(log)) {
        steps.push_back(step_json(step));
    }
    const auto reasons = review_reasons(log.record());
    json::value now;
    if (const auto stored = call.store().load(file.record_id); stored && stored->record.run.trace_id == file.trace_id) {
        now = json::object{{"standing", name_of(stored->standing)},
                           {"reasons", reasons_json(later_reasons(stored->record, reasons))}};
    }
    return json_response(json::object{
        {"run", head_json(file)}, {"reasons", reasons_json(reasons)}, {"now", now}, {"steps", std::move(steps)}});
}

Response compare_traces(const Call& call) {
    const TraceFile file_a = file_named(call, "trace");
    const TraceFile file_b = file_named(call, "other");
    const TraceLog a = read_trace(file_a.path);
    const TraceLog b = read_trace(file_b.path);
    json::array fields;
    for (const auto& difference : record_differences(a.record(), b.record())) {
        fields.push_back(json::object{{"field", difference.field},
                                      {"about", or_null(unless_empty(difference.about))},
                                      {"a", parse_json(difference.a).value()},
                                      {"b", parse_json(difference.b).value()}});
    }
    json::array steps;
    for (const auto& pair : pair_steps(format_trace(a), format_trace(b))) {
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
