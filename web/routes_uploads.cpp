// Taking CVs in, and following their extraction.
#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "documents/scratch.hpp"
#include "pipeline/batch/manifest.hpp"
#include "pipeline/review/review_json.hpp"
#include "record/record_json.hpp"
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
    std::string name = printable(collapse_spaces(sent.substr(sent.find_last_of("/\\") + 1)));
    if (name.find_first_not_of('.') == std::string::npos || name.size() > longest_name_bytes) {
        throw Refusal(400, "bad_request", "Give the file's name, of 255 bytes at most, as ?name=cv.pdf.");
    }
    return name;
}

std::optional<PartialDate> received_on(const Text& typed) {
    const auto date = parse_iso_date(typed.value_or(""));
    if (typed && (!date || precision_of(*date) != Precision::day)) {
        throw Refusal(400, "bad_request", "Give `received` as a day, such as 2024-03-18.");
    }
    return date;
}

Inputs receive(const Call& call) {
    if (field(call.request.headers, "content-type").starts_with("multipart/")) {
        throw Refusal(400, "bad_request", "Send the file's bytes as the body (curl --data-binary @FILE), not a form.");
    }
    const ScratchFolder scratch(call.workspace.scratch());
    const Upload upload{scratch.path() / file_name(call.text("name").value()),
                        {external_id_in(call.text("external_id").value_or("")), received_on(call.text("received"))}};
    const auto most_bytes = call.uploads.setup().most_bytes;
    append_to_file(upload.file, "");
    call.request.read_body(most_bytes, [&](std::string_view bytes) { append_to_file(upload.file, bytes); });
    return keep_upload(call.store(), call.workspace, upload, most_bytes * most_growth_when_unpacked);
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
    const Inputs kept = receive(call);
    const std::chrono::seconds patience(call.number("wait"));
    const auto read_ids = call.uploads.read(kept.files, patience);
    json::array files;
    for (std::size_t index = 0; index < kept.files.size(); ++index) {
        const Text& read_id = read_ids[index];
        auto stored = read_id ? call.store().load(*read_id) : std::nullopt;
        if (stored) {
            narrow_to(*stored, kept.files[index].receipts.front().external_id);
        }
        files.push_back(json::object{{"path", kept.files[index].place.path},
                                     {"id", or_null(read_id ? read_id : record_id_of(kept.files[index]))},
                                     {"standing", stored ? json::value(name_of(stored->standing)) : json::value()},
                                     {"record", stored ? to_json(stored->record) : json::value()}});
    }
    return json_response(json::object{{"files", std::move(files)},
                                      {"skipped", json::object(kept.skipped.begin(), kept.skipped.end())},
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

}  // namespace

Operations upload_operations() {
    return {{"post_upload", post_upload}, {"get_progress", get_progress}};
}

}  // namespace rolecall::web
