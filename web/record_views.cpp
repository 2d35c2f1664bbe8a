#include "web/record_views.hpp"

#include "pipeline/linking/relink.hpp"
#include "pipeline/review/review_json.hpp"
#include "record/record_json.hpp"
#include "store/history_json.hpp"

namespace rolecall::web {

StoredRecord stored_record(const Call& call) {
    auto stored = with_current_links(call.store(), call.reference(), call.store().load(call.text("id").value_or("")));
    if (!stored) {
        throw HttpError(404, "not_found", "No record has this id. Its file may still be waiting, or have been erased.");
    }
    return std::move(*stored);
}

json::value record_view(const Call& call) {
    Store& store = call.store();
    const StoredRecord stored = stored_record(call);
    const Record& record = stored.record;
    json::array runs;
    for (const auto& run : store.runs(record.id)) {
        runs.push_back(run_view({record.id, record.source.path, run}));
    }
    const auto others = store.likely_same_person(record.id);
    const auto siblings = store.same_candidate(record.id);
    const auto role_ids = store.role_ids(record);
    json::array paths;
    for (const auto& place : store.places(record.id)) {
        paths.emplace_back(place.path);
    }
    return json::object{{"record", to_json(record)},
                        {"standing", name_of(stored.standing)},
                        {"revision", stored.revision},
                        {"superseded_by", or_null(stored.superseded_by)},
                        {"likely_same_person", json::array(others.begin(), others.end())},
                        {"same_candidate", json::array(siblings.begin(), siblings.end())},
                        {"role_ids", json::array(role_ids.begin(), role_ids.end())},
                        {"doubts", to_json(flags_of(record, store, call.workspace))},
                        {"step_to_undo", or_null(store.step_to_undo(record.id))},
                        {"paths", std::move(paths)},
                        {"runs", std::move(runs)},
                        {"reviews", to_json(store.reviews(record.id))}};
}

json::array summaries(Store& store, const std::vector<std::string>& ids) {
    json::array rows;
    for (const auto& id : ids) {
        if (const auto stored = store.load(id)) {
            rows.push_back(summary_json(*stored));
        }
    }
    return rows;
}

json::value run_view(const ListedRun& listed) {
    json::object run = to_json(listed.run);
    run["record_id"] = listed.record_id;
    run["path"] = listed.path;
    return run;
}

HttpError error_of(const CorrectionRefused& refused) {
    json::array problems;
    for (const auto& problem : refused.problems) {
        problems.push_back(json::object{{"field", problem.field}, {"message", problem.message}});
    }
    return {422, name_of(refused.fault), refused.what(), {{"problems", problems}}};
}

}  // namespace rolecall::web
