#include "store/history_json.hpp"

#include "record/record_json.hpp"

namespace rolecall {

json::object to_json(const StoredRun& stored) {
    return {{"trace_id", stored.run.trace_id},
            {"at", stored.at},
            {"reader", stored.run.reader},
            {"status", name_of(stored.status)},
            {"cost_usd", cost_to_json(stored.run.cost)}};
}

json::array to_json(const std::vector<ReviewEntry>& entries) {
    json::array reviews;
    for (const auto& entry : entries) {
        reviews.push_back(json::object{{"at", entry.at},
                                       {"reviewer", entry.reviewer},
                                       {"action", entry.action},
                                       {"field", entry.field},
                                       {"earlier", or_null(parse_json(entry.earlier))},
                                       {"later", or_null(parse_json(entry.later))},
                                       {"note", entry.note},
                                       {"role", entry.role},
                                       {"undone", entry.undone}});
    }
    return reviews;
}

}  // namespace rolecall
