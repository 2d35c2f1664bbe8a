#include "web/kept_files.hpp"

#include <fmt/core.h>

#include "base/draft_file.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "web/http.hpp"

namespace rolecall::web {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kept_name = "upload";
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
            throw Refusal(
                413, "too_large",
                fmt::format("This unpacks to more than the limit of {} MB. Send it in parts.", most_bytes / 1'000'000));
        }
    }
}

/// False for a file that was erased.
bool keep(Store& store, const Workspace& workspace, Input& input, const std::string& bytes) {
    const auto id = sha256_hex(bytes);
    const fs::path folder = workspace.belongings(id);
    input.place.file = absolute_file(folder / kept_name);
    if (!store.admit({id, input.place, utc_now(), input.receipts})) {
        return false;
    }
    fs::create_directories(folder);
    replace_file(input.place.file, bytes);
    return true;
}

}  // namespace

Inputs keep_upload(Store& store, const Workspace& workspace, const Upload& upload, std::uint64_t most_bytes) {
    const Inputs found = find_inputs({upload.file}, workspace.root());
    if (upload.receipt.external_id && found.files.size() > 1) {
        throw Refusal(400, "bad_request", "An external_id names one candidate, so it cannot go with an archive.");
    }
    require_room(found, most_bytes);
    Inputs kept{.skipped = found.skipped};
    PlaceReader reader;
    for (const auto& file : found.files) {
        const auto path = file.place.path.substr(upload.file.parent_path().string().size() + 1);
        Input input{{path}, path, file.failure, {upload.receipt}};
        const Content content = reader.read(file.place);
        if (const auto* bytes = std::get_if<std::string>(&content); bytes == nullptr || bytes->empty()) {
            // No file is there: the name only gives its failed record an id. Many people call theirs cv.pdf.
            input.place.file =
                workspace.root() / "unpacked" / sha256_hex(path + upload.receipt.external_id.value_or(""));
            input.failure =
                bytes == nullptr ? std::get<ParseFailure>(content) : std::get<ParseFailure>(parse_document("", {}));
        } else if (!keep(store, workspace, input, *bytes)) {
            ++kept.skipped["erased file"];
            continue;
        }
        kept.files.push_back(std::move(input));
    }
    return kept;
}

Text record_id_of(const Input& kept) {
    const fs::path file = kept.place.file;
    return file.filename() == kept_name ? Text(file.parent_path().filename()) : std::nullopt;
}

std::vector<Input> unread_uploads(Store& store) {
    std::vector<Input> inputs;
    for (const auto& place : store.unread_places()) {
        const auto details_file = fs::path(place.file).replace_filename(details_name);
        const auto details = fs::exists(details_file) ? parse_json(read_file(details_file)).value() : json::value();
        Input input{place, place.path};
        if (const auto id = record_id_of(input); id && fs::exists(place.file)) {
            input.receipts = merged(store.receipts(*id), {{unless_empty(string_at(details, "/external_id")),
                                                           parse_iso_date(string_at(details, "/received"))}});
            inputs.push_back(std::move(input));
        }
    }
    return inputs;
}

}  // namespace rolecall::web
