#include "pipeline/batch/input_files.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "documents/format.hpp"

namespace rolecall {

std::string id_of_place(const Place& place) {
    return sha256_hex(fmt::format("unread {} {}", place.entry, name_within(place.file, place.member)));
}

Content InputFiles::read(const Place& place) {
    const std::scoped_lock lock(mutex_);
    return reader_.read(place);
}

Content InputFiles::read_again(const Place& place, const std::string& id) {
    Content content = read(place);
    const auto* bytes = std::get_if<std::string>(&content);
    if (bytes != nullptr && sha256_hex(*bytes) != id) {
        return unreadable("it changed while it was being read");
    }
    return content;
}

Identity InputFiles::identify(const Input& input) {
    constexpr std::size_t usual_scan_bytes = 100'000;
    const auto place_id = id_of_place(input.place);
    if (auto crash = crashes_.failure_of(place_id)) {
        return {place_id, std::move(crash)};
    }
    const auto note = crashes_.note_for(place_id, input.place.path);
    const NoteOnCrash noted(note.get());
    const Content content = read(input.place);
    const auto* bytes = std::get_if<std::string>(&content);
    if (bytes == nullptr) {
        return {place_id, input.failure.value_or(std::get<ParseFailure>(content))};
    }
    // Every empty file has the same hash, though each is another person's.
    if (bytes->empty()) {
        return {place_id, input.failure.value_or(std::get<ParseFailure>(parse_document("", {})))};
    }
    const auto id = sha256_hex(*bytes);
    return {id, input.failure ? input.failure : crashes_.failure_of(id),
            bytes->size() > usual_scan_bytes || is_picture(format_of(*bytes))};
}

ParseResult InputFiles::parse(const Place& place, const std::string& id, const ParseOptions& options) {
    const Content content = read_again(place, id);
    const auto* bytes = std::get_if<std::string>(&content);
    return bytes != nullptr ? parse_document(*bytes, options) : std::get<ParseFailure>(content);
}

std::optional<std::string> InputFiles::page_image(const Place& place, const std::string& id, int page, int pixels,
                                                  const ParseOptions& options) {
    const Content content = read_again(place, id);
    const auto* bytes = std::get_if<std::string>(&content);
    return bytes != nullptr ? render_page(*bytes, page, pixels, options) : std::nullopt;
}

}  // namespace rolecall
