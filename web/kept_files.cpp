#include "web/kept_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/draft_file.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "pipeline/batch/input_files.hpp"
#include "store/upload_log.hpp"
#include "web/http.hpp"

namespace rolecall::web {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kept_name = "upload";
constexpr std::string_view erased_kind = "erased file";
/// Where format 1 kept the id and the date of an upload.
constexpr std::string_view details_name = "upload.json";

void require_room(const Inputs& found, std::uint64_t most_bytes) {
    PlaceReader reader;
    std::uint64_t total = 0;
    for (const auto& input : found.files) {
        const Content content = reader.read(input.place);
        const auto* failure = std::get_if<ParseFailure>(&content);
        if (failure == nullptr) {
            total += std::get<std::string>(content).size();
        } else if (failure->fault == ParseFault::too_large) {
            total += max_file_bytes;
        }
        if (total > most_bytes) {
            throw HttpError(
                413, "too_large",
                fmt::format("This unpacks to more than the limit of {} MB. Send it in parts.", most_bytes / 1'000'000));
        }
    }
}

/// Gives the input its place in the workspace. Empty for a file that was erased.
std::optional<UploadEntry> keep(Store& store, const Workspace& workspace, Input& input, const Content& content) {
    const Text& external_id = input.receipts.front().external_id;
    const auto* bytes = std::get_if<std::string>(&content);
    const bool has_bytes = bytes != nullptr && !bytes->empty();
    if (has_bytes) {
        input.place.file = absolute_file(workspace.artefacts(sha256_hex(*bytes)) / kept_name);
    } else {
        // No file is there: the name only gives its failed record an id. Many people call theirs cv.pdf.
        input.place.file = workspace.root() / "unpacked" / sha256_hex(input.place.path + external_id.value_or(""));
        input.failure = bytes == nullptr ? input.failure.value_or(std::get<ParseFailure>(content))
                                         : std::get<ParseFailure>(parse_document("", {}));
    }
    const auto id = record_id_of(input);
    const auto outcome = has_bytes && is_admitted(store, id) ? UploadOutcome::duplicate : UploadOutcome::taken;
    if (!store.admit({id, input.place, utc_now(), input.receipts})) {
        return std::nullopt;
    }
    if (has_bytes) {
        fs::create_directories(workspace.artefacts(id));
        replace_file(input.place.file, *bytes);
    }
    return UploadEntry{input.place.path, outcome, has_bytes ? Text() : input.failure->message, id, external_id};
}

std::string why_skipped(const std::string& kind) {
    return kind == erased_kind ? "It was erased with `forget`, so it stays out and its name is not kept."
                               : fmt::format("Not a CV ({}{}).", kind, kind.starts_with('.') ? " file" : "");
}

/// The name of an erased file, or of one that goes with it, would bring its person back.
std::vector<UploadEntry> skipped_entries(const std::vector<SkippedFile>& files, const Text& external_id,
                                         const std::set<std::string>& erased_messages) {
    std::set<std::string> erased_stems;
    for (const auto& [path, kind] : files) {
        if (kind == erased_kind) {
            erased_stems.insert(path_stem(path));
        }
    }
    std::vector<UploadEntry> entries;
    for (const auto& [path, kind] : files) {
        UploadEntry entry{.outcome = UploadOutcome::skipped, .reason = why_skipped(kind)};
        bool goes_with_erased = erased_stems.contains(path_stem(path));
        for (auto folder = fs::path(path).parent_path(); folder.has_filename(); folder = folder.parent_path()) {
            goes_with_erased = goes_with_erased || erased_messages.contains(folder);
        }
        if (!goes_with_erased) {
            entry.path = path;
            entry.external_id = external_id;
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace

Inputs keep_upload(Store& store, const Workspace& workspace, const Upload& upload, std::uint64_t most_bytes) {
    const Inputs found = find_inputs({upload.file}, workspace.root());
    if (upload.receipt.external_id && found.files.size() > 1) {
        throw HttpError(400, "bad_request",
                        "An external_id names one candidate, so it cannot go with an archive, or with mail that has "
                        "several files to read.");
    }
    require_room(found, most_bytes);
    const auto as_sent = [folder = upload.file.parent_path().string()](const std::string& path) {
        return path.substr(folder.size() + 1);
    };
    Inputs kept;
    for (const auto& [path, kind] : found.skipped) {
        kept.skipped.push_back({as_sent(path), kind});
    }
    std::vector<UploadEntry> kept_entries;
    std::set<std::string> erased_messages;
    PlaceReader reader;
    for (const auto& file : found.files) {
        const auto path = as_sent(file.place.path);
        Input input{{path}, path, file.failure, {upload.receipt}};
        if (!upload.receipt.received && !file.receipts.empty()) {
            input.receipts = file.receipts;
            input.receipts.front().external_id = upload.receipt.external_id;
        }
        if (auto entry = keep(store, workspace, input, reader.read(file.place))) {
            kept_entries.push_back(std::move(*entry));
            kept.files.push_back(std::move(input));
        } else {
            kept.skipped.push_back({path, std::string(erased_kind)});
            if (file.message) {
                erased_messages.insert(as_sent(*file.message));
            }
        }
    }
    auto entries = skipped_entries(kept.skipped, upload.receipt.external_id, erased_messages);
    std::ranges::move(kept_entries, std::back_inserter(entries));
    log_upload(store, entries);
    return kept;
}

std::string record_id_of(const Input& kept) {
    const fs::path file = kept.place.file;
    return file.filename() == kept_name ? file.parent_path().filename().string() : id_of_place(kept.place);
}

std::vector<Input> unread_uploads(Store& store) {
    std::vector<Input> inputs;
    for (const auto& place : store.unread_places()) {
        const auto details_file = fs::path(place.file).replace_filename(details_name);
        const auto details = fs::exists(details_file) ? parse_json(read_file(details_file)).value() : json::value();
        Input input{place, place.path};
        if (fs::path(place.file).filename() == kept_name && fs::exists(place.file)) {
            input.receipts = merged(
                store.receipts(record_id_of(input)),
                {{unless_empty(string_at(details, "/external_id")), parse_iso_date(string_at(details, "/received"))}});
            inputs.push_back(std::move(input));
        }
    }
    return inputs;
}

}  // namespace rolecall::web
