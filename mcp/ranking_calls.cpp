#include <algorithm>

#include "mcp/calls.hpp"
#include "search/search_json.hpp"

namespace rolecall::mcp {
namespace {

template <class Ranked>
std::vector<std::string> record_ids_of(const std::vector<Ranked>& list) {
    std::vector<std::string> ids(list.size());
    std::ranges::transform(list, ids.begin(), [](const Ranked& each) { return each.stored.record.id; });
    return ids;
}

search::Requirements requirements_in(const json::value& arguments, Reference& reference) {
    const std::string job = string_at(arguments, "/job");
    const json::value& listed = json_at(arguments, "/requirements");
    if (job.empty() == listed.is_null()) {
        throw Error("Give either job or requirements.");
    }
    return job.empty() ? search::requirements_from_json(listed) : search::read_requirements(job, reference);
}

}  // namespace

Output search_records(const json::value& arguments, Sources& sources) {
    const search::SearchRequest request{.query = string_at(arguments, "/query"),
                                        .all = arguments.at("all").as_bool(),
                                        .offset = arguments.at("offset").to_number<std::size_t>(),
                                        .limit = arguments.at("limit").to_number<std::size_t>()};
    const auto result = search::find(sources.store.value(), sources.reference, request);
    return {.data = to_json(result), .record_ids = record_ids_of(result.hits)};
}

Output match_records(const json::value& arguments, Sources& sources) {
    const search::MatchRequest request{.requirements = requirements_in(arguments, sources.reference),
                                       .all = arguments.at("all").as_bool(),
                                       .limit = arguments.at("limit").to_number<std::size_t>()};
    const auto shortlist = search::match(sources.store.value(), sources.reference, request);
    return {.data = to_json(shortlist), .record_ids = record_ids_of(shortlist.matches)};
}

}  // namespace rolecall::mcp
