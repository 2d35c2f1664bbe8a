// The CV behind a record: its text, its pages as images, and the file itself.
#include <fmt/core.h>

#include <semaphore>

#include "base/waiting_room.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

/// Sharp on a dense screen, where a page fills half its width.
constexpr int page_pixels = 2000;

/// Each rendering is a process of its own.
std::counting_semaphore<> free_renderers(4);

std::string original_of(const Call& call, const Record& record) {
    auto bytes = call.store().original(record.id);
    if (!bytes) {
        throw Refusal(404, "no_original",
                      fmt::format("{} has been moved or changed since it was read, so only its text can be shown.",
                                  record.source.path));
    }
    return std::move(*bytes);
}

json::value line_json(const Line& line) {
    json::object out{
        {"text", line.text}, {"page", line.page}, {"box", nullptr}, {"bold", line.bold || line.heading > 0}};
    if (const auto& box = line.box) {
        out["box"] = {{"left", box->left}, {"top", box->top}, {"right", box->right}, {"bottom", box->bottom}};
    }
    return out;
}

Response get_text(const Call& call) {
    const auto text = call.store().text(stored_record(call).record.id);
    json::array lines;
    json::array pages;
    if (const auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr) {
        for (const auto& line : document->lines) {
            lines.push_back(line_json(line));
        }
        for (const auto& page : document->pages) {
            pages.push_back(json::object{{"width", page.width}, {"height", page.height}});
        }
    }
    return json_response(json::object{{"lines", std::move(lines)}, {"pages", std::move(pages)}});
}

Response get_page(const Call& call) {
    const auto bytes = original_of(call, stored_record(call).record);
    free_renderers.acquire();
    const OnExit turn([] { free_renderers.release(); });
    auto image = render_page(bytes, static_cast<int>(call.number("page")), page_pixels, {call.workspace.scratch()});
    if (!image) {
        throw Refusal(404, "not_found", "There is no image of this page.");
    }
    return Response{.content_type = "image/jpeg", .body = std::move(*image)};
}

Response get_original(const Call& call) {
    const Record record = stored_record(call).record;
    // Never under its own type: an HTML CV must not run as one of our pages.
    return as_download({.content_type = "application/octet-stream", .body = original_of(call, record)},
                       std::filesystem::path(record.source.path).filename().string());
}

}  // namespace

Operations document_operations() {
    return {{"get_text", get_text}, {"get_page", get_page}, {"get_original", get_original}};
}

}  // namespace rolecall::web
