// Searching, reading a job description, and ranking records against it.
#include "documents/limits.hpp"
#include "search/search_json.hpp"
#include "search/workbook.hpp"
#include "web/api.hpp"

namespace rolecall::web {
namespace {

Response search_records(const Call& call) {
    const search::SearchRequest request{call.text("q").value_or(""), call.parameters.at("all").as_bool(),
                                        call.number("offset"), call.number("limit")};
    return json_response(to_json(search::find(call.store(), call.reference(), request)));
}

Response read_job(const Call& call) {
    std::string bytes;
    call.request.read_body(max_file_bytes, [&](std::string_view part) { bytes += part; });
    const ParseResult parsed = parse_document(bytes, {.scratch = call.workspace.scratch()});
    if (const auto* failure = std::get_if<ParseFailure>(&parsed)) {
        throw HttpError(422, "invalid", failure->message);
    }
    const auto requirements = search::read_requirements(std::get<Document>(parsed), call.reference());
    return json_response(json::object{{"requirements", search::to_json(requirements)}});
}

Response match_records(const Call& call) {
    const search::MatchRequest request{search::requirements_from_json(json_at(call.body, "/requirements")),
                                       call.parameters.at("all").as_bool(), call.number("limit")};
    const auto shortlist = search::match(call.store(), call.reference(), request);
    std::vector<std::string> ids;
    ids.reserve(shortlist.matches.size());
    for (const auto& each : shortlist.matches) {
        ids.push_back(each.stored.record.id);
    }
    if (call.text("as") == "json") {
        call.log(Access::view, ids);
        return json_response(to_json(shortlist));
    }
    call.log(Access::in_export, ids);
    return as_download({.content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                        .body = search::workbook_of(shortlist)},
                       "shortlist.xlsx");
}

}  // namespace

Operations search_operations() {
    return {{"search_records", search_records}, {"read_job", read_job}, {"match_records", match_records}};
}

}  // namespace rolecall::web
