// Taking CVs in, following their extraction, and listing what became of them.
#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "documents/scratch.hpp"
#include "pipeline/batch/manifest.hpp"
#include "pipeline/review/review_json.hpp"
#include "record/record_json.hpp"
#include "store/upload_log.hpp"
#include "web/kept_files.hpp"
#include "web/record_views.hpp"
#include "web/uploads.hpp"

namespace rolecall::web {
namespace {

/// CVs are compressed already, so an honest archive barely grows.
constexpr int most_growth_when_unpacked = 5;
constexpr std::size_t longest_name_bytes = 255;

/// Without the folders that a client may have left in it.
std::string file_name(const std::string& sent) {
    return printable(collapse_spaces(sent.substr(sent.find_last_of("/\\") + 1)));
}

std::optional<PartialDate> received_on(const Text& typed) {
    const auto date = parse_iso_date(typed.value_or(""));
    if (typed && (!date || precision_of(*date) != Precision::day)) {
        throw HttpError(400, "bad_request", "Give `received` as a day, such as 2024-03-18.");
    }
    return date;
}

Inputs receive(const Call& call, const std::string& name, const Text& external_id) {
    if (name.find_first_not_of('.') == std::string::npos || name.size() > longest_name_bytes) {
        throw HttpError(400, "bad_request", "Give the file's name, of 255 bytes at most, as ?name=cv.pdf.");
    }
    if (field(call.request.headers, "content-type").starts_with("multipart/")) {
        throw HttpError(400, "bad_request",
                        "Send the file's bytes as the body (curl --data-binary @FILE), not a form.");
    }
    const ScratchFolder scratch(call.workspace.scratch());
    const Upload upload{scratch.path() / name, {external_id, received_on(call.text("received"))}};
    const auto most_bytes = call.uploads.setup().most_bytes;
    append_to_file(upload.file, "");
    call.request.read_body(most_bytes, [&](std::string_view bytes) { append_to_file(upload.file, bytes); });
    return keep_upload(call.store(), call.workspace, upload, most_bytes * most_growth_when_unpacked);
}

Inputs receive_or_log_refusal(const Call& call) {
    const std::string name = file_name(call.text("name").value());
    const Text external_id = external_id_in(call.text("external_id").value_or(""));
    try {
        return receive(call, name, external_id);
    } catch (const HttpError& error) {
        log_upload(call.store(), {{name, UploadOutcome::refused, error.what(), std::nullopt, external_id}});
        throw;
    }
}

/// The same bytes may have come under other ids before. The sender is told of its own.
void narrow_to(StoredRecord& stored, const Text& external_id) {
    const auto receipt = std::ranges::find(stored.receipts, external_id, &Receipt::external_id);
    if (external_id && receipt != stored.receipts.end()) {
        stored.record.source.external_id = external_id;
        if (receipt->superseded_by && stored.standing != Standing::rejected) {
            stored.standing = Standing::superseded;
        }
    }
}

Response post_upload(const Call& call) {
    const Inputs kept = receive_or_log_refusal(call);
    const std::chrono::seconds timeout(call.number("wait"));
    const auto read_ids = call.uploads.read(kept.files, timeout);
    json::array files;
    std::vector<std::string> given;
    for (std::size_t index = 0; index < kept.files.size(); ++index) {
        const Text& read_id = read_ids[index];
        auto stored = read_id ? call.store().load(*read_id) : std::nullopt;
        if (stored) {
            narrow_to(*stored, kept.files[index].receipts.front().external_id);
            given.push_back(*read_id);
        }
        files.push_back(json::object{{"path", kept.files[index].place.path},
                                     {"id", read_id.value_or(record_id_of(kept.files[index]))},
                                     {"standing", stored ? json::value(name_of(stored->standing)) : json::value()},
                                     {"record", stored ? to_json(stored->record) : json::value()}});
    }
    call.log(Access::view, given);
    const auto skipped = count_by_kind(kept.skipped);
    json::array skipped_files;
    for (const auto& [path, kind] : kept.skipped) {
        skipped_files.push_back(json::object{{"path", path}, {"kind", kind}});
    }
    return json_response(json::object{{"files", std::move(files)},
                                      {"skipped", json::object(skipped.begin(), skipped.end())},
                                      {"skipped_files", std::move(skipped_files)},
                                      {"stopped", or_null(call.uploads.progress().stopped)}},
                         std::ranges::count(read_ids, Text()) == 0 ? 200 : 202);
}

Response get_progress(const Call& call) {
    const UploadProgress progress = call.uploads.progress();
    return json_response(json::object{{"total", progress.total},
                                      {"done", progress.done},
                                      {"stopped", or_null(progress.stopped)},
                                      {"recent", summaries(call.store(), progress.recent)}});
}

Response find_uploads(const Call& call) {
    const UploadFilter filter{enum_named<UploadOutcome>(call.text("outcome").value_or("")),
                              call.text("q").value_or("")};
    const UploadListing listing = list_uploads(call.store(), filter, call.number("offset"), call.number("limit"));
    json::object outcomes;
    for (const auto& [outcome, count] : listing.outcomes) {
        outcomes[name_of(outcome)] = count;
    }
    json::array files;
    for (const auto& entry : listing.entries) {
        const auto stored = entry.id ? call.store().load(*entry.id) : std::nullopt;
        json::object file = to_json(entry);
        file["record"] = stored ? json::value(summary_json(*stored)) : json::value();
        files.push_back(std::move(file));
    }
    return json_response(
        json::object{{"total", listing.total}, {"outcomes", std::move(outcomes)}, {"files", std::move(files)}});
}

}  // namespace

Operations upload_operations() {
    return {{"post_upload", post_upload}, {"get_progress", get_progress}, {"find_uploads", find_uploads}};
}

}  // namespace rolecall::web
