// An audit as the command, the API and a subject's report give it.
#include "store/audit.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

json::object audit_group_json(const AuditGroup& group, double bound) {
    const Interval interval = interval_of(group.checks);
    return {{"records", group.records},
            {"checked", group.checks.checked},
            {"wrong", group.checks.wrong},
            {"error_rate", or_null(error_rate(group.checks))},
            {"low", interval.low},
            {"high", interval.high},
            {"more_checks", or_null(checks_needed(group.checks, bound))},
            {"fewest_checks", fewest_checks_needed(group.checks, bound)}};
}

json::object audit_groups_json(const AuditGroups& groups, double bound) {
    json::object named;
    for (const auto& [name, group] : groups) {
        named.emplace(name, audit_group_json(group, bound));
    }
    return named;
}

json::array sampled_json(const std::vector<SampledRecord>& records) {
    json::array listed;
    for (const auto& [id, path] : records) {
        listed.push_back(json::object{{"id", id}, {"path", path}});
    }
    return listed;
}

}  // namespace

json::value to_json(const Audit& audit, double bound) {
    return json::object{{"seed", audit.seed},
                        {"started_at", audit.started_at},
                        {"drawn", audit.drawn},
                        {"uncovered", audit.uncovered},
                        {"bound", bound},
                        {"total", audit_group_json(audit.total, bound)},
                        {"by_reader", audit_groups_json(audit.by_reader, bound)},
                        {"by_format", audit_groups_json(audit.by_format, bound)},
                        {"by_acceptance", audit_groups_json(audit.by_acceptance, bound)},
                        {"waiting", sampled_json(audit.waiting)},
                        {"wrong", sampled_json(audit.wrong)}};
}

json::array checks_json(Store& store, std::string_view id) {
    json::array checks;
    for (auto row = store.database().query(R"(
             SELECT checked_at, reviewer, verdict FROM audit_records JOIN documents ON key = document
             WHERE id = ? AND verdict IS NOT NULL ORDER BY audit)",
                                           id);
         row.next();) {
        checks.push_back(json::object{{"at", row.text(0)}, {"reviewer", row.text(1)}, {"verdict", row.text(2)}});
    }
    return checks;
}

}  // namespace rolecall
