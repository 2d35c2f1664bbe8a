#include "agent/models/batch_files.hpp"

#include <fmt/core.h>

#include "base/draft_file.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

namespace fs = std::filesystem;

constexpr int manifest_version = 1;

/// A line of JSON, then a line for the batch's id. Empty where the first is torn, so that nothing was submitted.
std::optional<Manifest> read_manifest(const fs::path& file) {
    const std::string text = read_file(file);
    const auto lines = split(trim(text), '\n');
    const auto head = parse_json(lines.front());
    if (!head) {
        return std::nullopt;
    }
    if (integer_at(*head, "/version") > manifest_version) {
        throw Error(fmt::format("{} was written by a newer rolecall. Finish that run with it.", file.string()));
    }
    Manifest manifest{.name = file.stem(),
                      .created_at = integer_at(*head, "/created_at"),
                      .batch_id = string_at(parse_json(lines.back()).value_or(nullptr), "/batch_id")};
    for (const auto& ticket : array_at(*head, "/requests")) {
        manifest.tickets.push_back({string_at(ticket, "/record_id"), string_at(ticket, "/digest")});
    }
    return manifest;
}

void append_making_folders(const fs::path& file, std::string_view bytes) {
    std::error_code reported_by_append;
    fs::create_directories(file.parent_path(), reported_by_append);
    append_to_file(file, bytes);
}

}  // namespace

std::vector<Manifest> BatchFiles::manifests() const {
    std::vector<Manifest> found;
    std::error_code none_yet;
    for (const auto& entry : fs::directory_iterator(manifest_folder(), none_yet)) {
        if (auto manifest = read_manifest(entry.path())) {
            found.push_back(std::move(*manifest));
        }
    }
    return found;
}

void BatchFiles::begin(const Manifest& manifest) const {
    json::array requests;
    for (const auto& ticket : manifest.tickets) {
        append_making_folders(file_of(ticket), "");  // Erasure takes this away, and with it the place for the result.
        requests.emplace_back(json::object{{"record_id", ticket.record_id}, {"digest", ticket.digest}});
    }
    const json::object head{
        {"version", manifest_version}, {"created_at", manifest.created_at}, {"requests", std::move(requests)}};
    append_making_folders(file_of(manifest), json_text(head));
}

void BatchFiles::confirm(const Manifest& manifest) const {
    append_to_file(file_of(manifest), '\n' + json_text(json::object{{"batch_id", manifest.batch_id}}));
}

void BatchFiles::end(const Manifest& manifest) const {
    fs::remove(file_of(manifest));
}

void BatchFiles::keep_result(const Ticket& ticket, const json::value& result) const {
    if (fs::exists(file_of(ticket))) {
        replace_file(file_of(ticket), json_text(result));
    }
}

std::optional<json::value> BatchFiles::result(const Ticket& ticket) const {
    return fs::exists(file_of(ticket)) ? parse_json(read_file(file_of(ticket))) : std::nullopt;
}

void BatchFiles::drop_result(const Ticket& ticket) const {
    fs::remove(file_of(ticket));
}

void BatchFiles::drop_results(const std::string& record_id) const {
    fs::remove_all(folder_of(record_id));
}

fs::path BatchFiles::file_of(const Manifest& manifest) const {
    return manifest_folder() / (manifest.name + ".jsonl");
}

fs::path BatchFiles::folder_of(const std::string& record_id) const {
    return workspace_.artefacts(record_id) / "batch";
}

fs::path BatchFiles::file_of(const Ticket& ticket) const {
    return folder_of(ticket.record_id) / (ticket.digest + ".json");
}

}  // namespace rolecall::claude
