// Finding entries of the reference data, and linking names to them.
#include <fmt/core.h>

#include "pipeline/review/desk.hpp"
#include "pipeline/review/typed_values.hpp"
#include "refdata/lookup_json.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

constexpr int candidates_offered = 8;

Response find_candidates(const Call& call) {
    const auto kind = enum_named<ReferenceKind>(call.text("kind").value()).value();
    return json_response(to_json(call.reference().lookup(kind, call.text("q").value_or(""), candidates_offered)));
}

Response find_unmatched(const Call& call) {
    json::array employers;
    for (const auto& name : call.unmatched.commonest(call.store(), call.reference(), call.number("limit"))) {
        json::array candidates;
        for (const auto& candidate : name.candidates) {
            candidates.push_back(to_json(candidate));
        }
        employers.push_back(json::object{{"name", name.name}, {"roles", name.mentions}, {"candidates", candidates}});
    }
    return json_response(json::object{{"employers", std::move(employers)}});
}

Response link_unmatched(const Call& call) {
    std::vector<Alias> aliases;
    std::vector<Problem> problems;
    for (const auto& link : array_at(call.body, "/links")) {
        const TypedValues values(problems, fmt::format("/links/{}", aliases.size()));
        const auto name = values.text("name", string_at(link, "/name"));
        const Alias& alias =
            aliases.emplace_back(Alias{ReferenceKind::organisations, string_at(link, "/id"), name.value_or("")});
        if (!name) {
            values.refuse("name", "An alias needs a name.");
        } else if (!call.reference().find(alias.kind, alias.id)) {
            values.refuse("id", fmt::format("No organisation has the id \"{}\".", alias.id));
        }
    }
    if (!problems.empty()) {
        throw refusal_of(CorrectionRefused(problems, Objection::invalid));
    }
    return json_response(json::object{{"records", keep_aliases(call.store(), call.reference(), aliases)}});
}

}  // namespace

Operations reference_operations() {
    return {
        {"find_candidates", find_candidates}, {"find_unmatched", find_unmatched}, {"link_unmatched", link_unmatched}};
}

}  // namespace rolecall::web
