#include "mcp/calls.hpp"

#include <fmt/core.h>

#include "pipeline/linking/relink.hpp"
#include "record/record_json.hpp"
#include "refdata/lookup_json.hpp"
#include "traces/formatter.hpp"
#include "traces/trace.hpp"

namespace rolecall::mcp {
namespace {

Output look_up(ReferenceKind kind, std::string_view names_pointer, const json::value& arguments, Sources& sources) {
    const auto limit = static_cast<int>(integer_at(arguments, "/limit"));
    json::array lookups;
    for (const auto& name : array_at(arguments, names_pointer)) {
        lookups.push_back(to_json(sources.reference.lookup(kind, name.as_string(), limit)));
    }
    return {.data = {{"lookups", std::move(lookups)}}};
}

StoredRecord record_named(const std::string& typed, Store& store) {
    const auto ids = store.find(typed);
    if (ids.size() > 1) {
        throw Error(fmt::format("{} records fit, such as {} and {}. Give a whole id.", ids.size(), ids[0], ids[1]));
    }
    auto stored = ids.empty() ? std::nullopt : store.load(ids.front());
    if (!stored) {
        throw Error("No record has this id or path. Use an id that search or match gave.");
    }
    return std::move(*stored);
}

TraceFile trace_named(const std::string& typed, Sources& sources) {
    const StoredRecord stored = record_named(typed, sources.store.value());
    const std::string& trace_id = stored.record.run.trace_id;
    const auto files = trace_files(sources.workspace.traces(), trace_id);
    if (files.size() != 1 || files.front().record_id != stored.record.id) {
        throw Error("The trace of this record is no longer kept.");
    }
    return files.front();
}

json::object step_json(const TraceStep& step) {
    return {{"type", step.type},
            {"turn", step.turn},
            {"headline", step.headline},
            {"detail", step.detail},
            {"went_wrong", step.went_wrong},
            {"cost_usd", cost_to_json(step.cost)}};
}

}  // namespace

Output lookup_organisation(const json::value& arguments, Sources& sources) {
    return look_up(ReferenceKind::organisations, "/names", arguments, sources);
}

Output lookup_title(const json::value& arguments, Sources& sources) {
    return look_up(ReferenceKind::titles, "/titles", arguments, sources);
}

Output lookup_skill(const json::value& arguments, Sources& sources) {
    return look_up(ReferenceKind::skills, "/names", arguments, sources);
}

Output get_record(const json::value& arguments, Sources& sources) {
    StoredRecord stored = record_named(string_at(arguments, "/id"), sources.store.value());
    // As an export would give it, but without storing the new links.
    if (stored.record.reference_version != sources.reference.version()) {
        relink(stored.record, sources.reference);
    }
    return {.data = {{"standing", name_of(stored.standing)},
                     {"superseded_by", or_null(stored.superseded_by)},
                     {"record", to_json(stored.record)}},
            .record_ids = {stored.record.id}};
}

Output get_trace(const json::value& arguments, Sources& sources) {
    const TraceFile file = trace_named(string_at(arguments, "/id"), sources);
    const auto formatted = format_trace(read_trace(file.path));
    const std::int64_t first = integer_at(arguments, "/offset");
    const std::int64_t end = std::min<std::int64_t>(std::ssize(formatted), first + integer_at(arguments, "/limit"));
    json::array steps;
    for (auto index = first; index < end; ++index) {
        steps.emplace_back(step_json(formatted[index]));
    }
    return {.data = {{"trace_id", file.trace_id},
                     {"record_id", file.record_id},
                     {"total", formatted.size()},
                     {"steps", std::move(steps)}},
            .record_ids = {file.record_id},
            .access = Access::view_trace};
}

}  // namespace rolecall::mcp
