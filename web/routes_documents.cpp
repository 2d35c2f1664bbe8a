// The CV behind a record: its text, its pages as images, and the file itself.
#include <fmt/core.h>

#include <algorithm>
#include <semaphore>

#include "base/condition_variable.hpp"
#include "base/text.hpp"
#include "record/outline/outline.hpp"
#include "web/record_views.hpp"

namespace rolecall::web {
namespace {

/// Each rendering or parse is a process of its own.
std::counting_semaphore<> free_renderers(4);

std::string original_of(const Call& call, const Record& record) {
    auto bytes = call.store().original(record.id);
    if (!bytes) {
        throw HttpError(404, "no_original",
                        fmt::format("{} has been moved or changed since it was read, so only its text can be shown.",
                                    record.source.path));
    }
    return std::move(*bytes);
}

json::value box_json(const std::optional<Box>& box) {
    return box ? json::value{{"left", box->left}, {"top", box->top}, {"right", box->right}, {"bottom", box->bottom}}
               : json::value();
}

json::value line_json(const Line& line) {
    return {
        {"text", line.text}, {"page", line.page}, {"box", box_json(line.box)}, {"bold", line.bold || line.heading > 0}};
}

json::value range_json(const DateRange& range) {
    const auto iso = [](const std::optional<PartialDate>& date) {
        return date ? json::value(iso_text(*date)) : json::value();
    };
    return {{"line", range.start.line},
            {"written", range.written},
            {"start", iso(range.start.date)},
            {"end", iso(range.end ? range.end->date : std::nullopt)},
            {"is_open", range.shape == RangeShape::open}};
}

Response get_text(const Call& call) {
    const Record record = stored_record(call).record;
    const auto text = call.store().text(record.id);
    json::array lines;
    json::array pages;
    json::array dates;
    if (const auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr) {
        std::ranges::transform(document->lines, std::back_inserter(lines), line_json);
        for (const auto& page : document->pages) {
            pages.push_back(json::object{{"width", page.width}, {"height", page.height}});
        }
        std::ranges::transform(outline_of(*document, record.experience.as_of).dates, std::back_inserter(dates),
                               range_json);
    }
    return json_response(
        json::object{{"lines", std::move(lines)}, {"pages", std::move(pages)}, {"dates", std::move(dates)}});
}

/// The stored text, parsed again if it lacks what a reviewer is shown and its file is still there.
Document document_for_review(const Call& call) {
    const std::string id = stored_record(call).record.id;
    auto text = call.store().text(id);
    auto* stored = text ? std::get_if<Document>(&text->parsed) : nullptr;
    if (stored == nullptr) {
        return {};
    }
    const bool lacks_words = !stored->pages.empty() && stored->words.empty();
    const bool hides_words = stored->hidden_words + stored->struck_words > 0;
    if (const auto bytes = lacks_words || hides_words ? call.store().original(id) : std::nullopt) {
        free_renderers.acquire();
        const OnExit turn([] { free_renderers.release(); });
        auto again = parse_document(
            *bytes, {.scratch = call.workspace.scratch(), .ocr_language = text->ocr_language, .for_review = true});
        if (auto* detailed = std::get_if<Document>(&again)) {
            stored->words = std::move(detailed->words);
            stored->hidden = std::move(detailed->hidden);
        }
    }
    return std::move(*stored);
}

/// Finds the line on which some of a document's text ends, however it is spaced.
class LineFinder {
public:
    explicit LineFinder(const std::vector<Line>& lines) {
        for (const auto& line : lines) {
            letters_ += letters_of(line.text);
            ends_.push_back(letters_.size());
        }
    }

    json::value line_ending(std::string_view text) const {
        // Its start may be in another cell or column, or cut within a letter.
        constexpr std::size_t least = 4;
        const std::string wanted = letters_of(text);
        for (std::string_view tail = wanted; tail.size() >= least; tail.remove_prefix(tail.size() / 3)) {
            if (const auto at = letters_.find(tail); at != std::string::npos) {
                return std::ranges::lower_bound(ends_, at + tail.size()) - ends_.begin() + 1;
            }
        }
        return nullptr;
    }

private:
    static std::string letters_of(std::string_view text) {
        std::string letters = folded_words(text);
        std::erase(letters, ' ');
        return letters;
    }

    std::string letters_;
    std::vector<std::size_t> ends_;
};

Response get_words(const Call& call) {
    const Document document = document_for_review(call);
    json::array words;
    for (const auto& word : document.words) {
        words.push_back(json::object{{"text", word.text}, {"page", word.page}, {"box", box_json(word.box)}});
    }
    json::array hidden;
    const LineFinder finder(document.lines);
    for (const auto& passage : document.hidden) {
        hidden.push_back(json::object{{"text", passage.text},
                                      {"is_struck", passage.is_struck},
                                      {"page", passage.page},
                                      {"box", document.pages.empty() ? json::value() : box_json(passage.box)},
                                      {"line", finder.line_ending(passage.after)}});
    }
    return json_response(json::object{{"words", std::move(words)}, {"hidden", std::move(hidden)}});
}

Response get_page(const Call& call) {
    const auto bytes = original_of(call, stored_record(call).record);
    free_renderers.acquire();
    const OnExit turn([] { free_renderers.release(); });
    auto image = render_page(bytes, static_cast<int>(call.number("page")), static_cast<int>(call.number("pixels")),
                             {call.workspace.scratch()});
    if (!image) {
        throw HttpError(404, "not_found", "There is no image of this page.");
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
    return {{"get_text", get_text}, {"get_words", get_words}, {"get_page", get_page}, {"get_original", get_original}};
}

}  // namespace rolecall::web
