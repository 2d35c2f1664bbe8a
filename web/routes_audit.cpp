// Drawing a sample of the accepted records, checking it, and the error rate that it shows.
#include <fmt/core.h>

#include "pipeline/review/desk.hpp"
#include "store/audit.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

Response get_audit(const Call& call) {
    const auto audit = latest_audit(call.store());
    const auto* given = call.parameters.if_contains("bound");
    const double bound = given != nullptr ? given->to_number<double>() : default_error_bound;
    return json_response(json::object{{"audit", audit ? to_json(*audit, bound) : json::value()},
                                      {"accepted", call.store().count(Standing::accepted)},
                                      {"first_sample", or_null(checks_needed({}, bound))}});
}

Response audit_after(const Call& call, const std::function<void()>& change) {
    try {
        change();
    } catch (const AuditRefused& refused) {
        throw HttpError(409, "audit_refused", fmt::format("Nothing was saved: {}", refused.what()));
    }
    return get_audit(call);
}

Response draw_audit(const Call& call) {
    const bool has_seed = !json_at(call.body, "/seed").is_null();
    const Draw draw{.size = integer_at(call.body, "/sample"),
                    .seed = has_seed ? std::optional(integer_at(call.body, "/seed")) : std::nullopt,
                    .is_new = json_at(call.body, "/new") == true};
    return audit_after(call, [&] { draw_sample(call.store(), draw); });
}

Response check_record(const Call& call) {
    const AuditCheck check{stored_record(call).record.id,
                           enum_named<AuditVerdict>(string_at(call.body, "/verdict")).value(),
                           reviewer_name(string_at(call.body, "/reviewer"))};
    return audit_after(call, [&] { note_check(call.store(), check); });
}

}  // namespace

Operations audit_operations() {
    return {{"get_audit", get_audit}, {"draw_audit", draw_audit}, {"check_record", check_record}};
}

}  // namespace rolecall::web
