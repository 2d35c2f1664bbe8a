// Counting, listing, reading, reviewing and exporting records.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pipeline/linking/relink.hpp"
#include "pipeline/review/desk.hpp"
#include "pipeline/review/review_json.hpp"
#include "record/record_json.hpp"
#include "search/ranked_query.hpp"
#include "search/search_json.hpp"
#include "store/exports/export.hpp"
#include "web/record_views.hpp"
#include "web/uploads.hpp"

namespace rolecall::web {
namespace {

json::array tallies_json(const std::vector<Tally>& tallies) {
    json::array rows;
    for (const auto& tally : tallies) {
        rows.push_back(json::object{{"name", tally.name}, {"records", tally.records}});
    }
    return rows;
}

Response get_overview(const Call& call) {
    const Totals totals = totals_of(call.store(), call.index);
    json::array formats;
    for (const auto& format : export_formats) {
        formats.push_back(json::object{{"name", format.name}, {"extension", format.extension}});
    }
    const json::object spend{
        {"cost_usd", cost_to_json(totals.spent)}, {"runs", totals.runs}, {"unpriced_runs", totals.unpriced_runs}};
    return json_response(json::object{{"reader", call.uploads.setup().reader},
                                      {"enriches", call.uploads.setup().enriches},
                                      {"standings", tallies_json(totals.standings)},
                                      {"routes", tallies_json(totals.routes)},
                                      {"review_flags", tallies_json(totals.review_flags)},
                                      {"failure_flags", tallies_json(totals.failure_flags)},
                                      {"notes", tallies_json(totals.notes)},
                                      {"spend", spend},
                                      {"export_formats", formats}});
}

Order order_asked(const Call& call, bool is_search) {
    if (is_search && call.text("order") == "best") {
        return Order::as_found;
    }
    return call.text("order") == "oldest" ? Order::oldest_first : Order::newest_first;
}

Response find_records(const Call& call) {
    RecordFilter filter{.standing = enum_named<Standing>(call.text("standing").value_or("")),
                        .flag = call.text("flag"),
                        .route = call.text("route")};
    std::optional<search::RankedQuery> ranked;
    if (const auto typed = call.text("q").value_or(""); !trim(typed).empty()) {
        const auto field = enum_named<search::Field>(call.text("field").value_or("any")).value();
        filter.found = ranked.emplace(call.store(), call.reference(), search::parse_query(typed, field)).keys();
    }
    const auto listing = list_records(call.store(), call.index, filter, order_asked(call, ranked.has_value()),
                                      call.number("offset"), call.number("limit"));
    json::array records;
    for (const auto& id : listing.ids) {
        if (const auto stored = call.store().load(id)) {
            json::value& summary = records.emplace_back(summary_json(*stored));
            if (ranked) {
                summary.as_object()["lines"] = search::to_json(ranked->lines_in(stored->record));
            }
        }
    }
    json::object answer{{"total", listing.total}, {"records", std::move(records)}};
    if (call.parameters.at("count_flags").as_bool()) {
        answer["flags"] = tallies_json(count_flags(call.store(), call.index, filter));
    }
    return json_response(answer);
}

Response get_queue(const Call& call) {
    const auto around =
        neighbours_of(call.store(), call.index, {.standing = Standing::needs_review, .flag = call.text("flag")},
                      call.text("from").value_or(""));
    return json_response(json::object{{"total", around.total},
                                      {"position", or_null(around.position)},
                                      {"previous", or_null(around.previous)},
                                      {"next", or_null(around.next)}});
}

Response get_record(const Call& call) {
    return json_response(record_view(call));
}

/// Submits the review in the request's body, and answers with the record as it then is.
Response reviewed(const Call& call, const std::function<void(const Review&)>& submit) {
    try {
        submit({.id = stored_record(call).record.id,
                .revision = integer_at(call.body, "/revision"),
                .reviewer = string_at(call.body, "/reviewer"),
                .decision = enum_named<Decision>(string_at(call.body, "/decision")),
                .note = string_at(call.body, "/note")});
    } catch (const StaleRevision& stale) {
        throw HttpError(409, "stale", stale.what());
    } catch (const NothingToUndo& none) {
        throw HttpError(422, "invalid", none.what());
    } catch (const NothingToAccept& failed) {
        throw error_of(CorrectionRefused({{"/decision", failed.what()}}, CorrectionFault::invalid));
    } catch (const CorrectionRefused& refused) {
        throw error_of(refused);
    }
    return get_record(call);
}

Response review_record(const Call& call) {
    return reviewed(call, [&](const Review& review) {
        submit_review(call.store(), call.reference(), review, correction_from_json(call.body));
    });
}

template <Reversal Kind>
Response reverse_review(const Call& call) {
    return reviewed(call,
                    [&](const Review& review) { submit_reversals(call.store(), call.reference(), Kind, {review}); });
}

/// The body is a file in another's format, so only the headers can say what it lacks.
Fields export_headers(const ExportCounts& counts) {
    std::string held_back = fmt::format("roles={}", counts.roles_held_back);
    for (const auto& [standing, records] : counts.held_back) {
        held_back += fmt::format(", {}={}", standing, records);
    }
    return {{"Rolecall-Records", std::to_string(counts.records)}, {"Rolecall-Held-Back", held_back}};
}

Response get_export(const Call& call) {
    const auto* named = std::ranges::find(export_formats, call.text("format").value(), &NamedFormat::name);
    const ExportRequest request{
        .format = named->format, .all = call.parameters.at("all").as_bool(), .recipient = call.caller.name};
    relink_stale(call.store(), call.reference());
    const ExportCounts counts = count_export(call.store(), request.all);
    // A table of no records still has its headings.
    if (counts.records == 0 && (named->format == ExportFormat::jsonl || named->format == ExportFormat::json_resume)) {
        return {.status = no_content, .headers = export_headers(counts)};
    }
    return as_download(
        {.content_type = std::string(named->media_type),
         .stream = [&store = call.store(), request](const BodySink& sink) { export_records(store, request, sink); },
         .headers = export_headers(counts)},
        "rolecall" + std::string(named->extension));
}

}  // namespace

Operations record_operations() {
    return {{"get_overview", get_overview},
            {"find_records", find_records},
            {"get_queue", get_queue},
            {"get_record", get_record},
            {"review_record", review_record},
            {"undo_review", reverse_review<Reversal::undo>},
            {"reopen_record", reverse_review<Reversal::reopen>},
            {"get_export", get_export}};
}

}  // namespace rolecall::web
