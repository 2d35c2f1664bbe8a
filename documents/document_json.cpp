#include "documents/document_json.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/text.hpp"

namespace rolecall {
namespace {

template <class Items, class Write>
json::array array_of(const Items& items, Write write) {
    json::array array;
    array.reserve(items.size());
    for (const auto& item : items) {
        array.emplace_back(write(item));
    }
    return array;
}

template <class Read>
auto vector_of(const json::value& array, Read read) {
    std::vector<decltype(read(array))> items;
    for (const auto& item : array.as_array()) {
        items.push_back(read(item));
    }
    return items;
}

json::array box_array(const Box& box) {
    return {box.left, box.top, box.right, box.bottom};
}

// Boxes, runs and shaky words are many, so each is a bare array in the order of its struct.
json::value line_json(const Line& line) {
    json::object object{{"text", line.text},       {"page", line.page},     {"size", line.size},
                        {"bold", line.bold},       {"indent", line.indent}, {"gap_above", line.gap_above},
                        {"heading", line.heading}, {"column", line.column}};
    if (line.box) {
        object["box"] = box_array(*line.box);
    }
    object["cell_lefts"] = array_of(line.cell_lefts, [](int left) { return left; });
    object["runs"] = array_of(line.runs, [](const StyleRun& run) {
        return json::array{run.begin, run.end, run.size, run.bold, run.italic, run.font};
    });
    object["shaky"] =
        array_of(line.shaky, [](const ShakyWord& word) { return json::array{word.begin, word.end, word.confidence}; });
    return object;
}

json::value page_json(const Page& page) {
    return {{"width", page.width}, {"height", page.height}, {"ocr", page.ocr}, {"reads_badly", page.reads_badly}};
}

json::array word_json(const PrintedWord& word) {
    return {word.text, word.page, box_array(word.box)};
}

json::object passage_json(const HiddenPassage& passage) {
    json::object object{
        {"text", passage.text}, {"is_struck", passage.is_struck}, {"page", passage.page}, {"after", passage.after}};
    if (passage.box) {
        object["box"] = box_array(*passage.box);
    }
    return object;
}

void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw std::invalid_argument(otherwise);
    }
}

/// Bounded, so that no sum or product of two of them overflows in a reader.
int int_from(const json::value& value) {
    const auto number = value.to_number<int>();
    require(number >= -max_measure && number <= max_measure, "a measure is out of range");
    return number;
}

std::string text_from(const json::value& value) {
    std::string text(value.as_string());
    require(text.find('\n') == std::string::npos && printable(text) == text, "text holds a control character");
    return text;
}

/// Reads [begin, end), which must cut the text between characters.
template <class Span>
Span span_from(const json::value& value, std::string_view text) {
    const Span span{.begin = value.at(0).to_number<std::size_t>(), .end = value.at(1).to_number<std::size_t>()};
    const auto cuts = [&](std::size_t at) { return at == text.size() || (text[at] & 0xC0) != 0x80; };
    require(span.begin <= span.end && span.end <= text.size() && cuts(span.begin) && cuts(span.end),
            "a span lies outside its line");
    return span;
}

Box box_from(const json::value& box) {
    return {int_from(box.at(0)), int_from(box.at(1)), int_from(box.at(2)), int_from(box.at(3))};
}

PrintedWord word_from(const json::value& value) {
    return {text_from(value.at(0)), int_from(value.at(1)), box_from(value.at(2))};
}

HiddenPassage passage_from(const json::value& value) {
    const auto* box = value.as_object().if_contains("box");
    return {text_from(value.at("text")), value.at("is_struck").as_bool(), int_from(value.at("page")),
            box != nullptr ? std::optional(box_from(*box)) : std::nullopt, text_from(value.at("after"))};
}

Line line_from(const json::value& value) {
    Line line{.text = text_from(value.at("text")),
              .page = int_from(value.at("page")),
              .size = int_from(value.at("size")),
              .bold = value.at("bold").as_bool(),
              .indent = int_from(value.at("indent")),
              .gap_above = int_from(value.at("gap_above")),
              .heading = int_from(value.at("heading")),
              .column = int_from(value.at("column")),
              .cell_lefts = vector_of(value.at("cell_lefts"), int_from)};
    require(!trim(line.text).empty() && line.page >= 1, "a line is blank or on no page");
    require(line.cell_lefts.empty() || std::ssize(line.cell_lefts) == std::ranges::count(line.text, '\t') + 1,
            "a line's cells are miscounted");
    if (const auto* box = value.as_object().if_contains("box")) {
        line.box = box_from(*box);
    }
    line.runs = vector_of(value.at("runs"), [&](const json::value& item) {
        auto run = span_from<StyleRun>(item, line.text);
        run.size = int_from(item.at(2));
        run.bold = item.at(3).as_bool();
        run.italic = item.at(4).as_bool();
        run.font = int_from(item.at(5));
        return run;
    });
    line.shaky = vector_of(value.at("shaky"), [&](const json::value& item) {
        auto word = span_from<ShakyWord>(item, line.text);
        word.confidence = int_from(item.at(2));
        return word;
    });
    return line;
}

Page page_from(const json::value& value) {
    return {int_from(value.at("width")), int_from(value.at("height")), value.at("ocr").as_bool(),
            value.at("reads_badly").as_bool()};
}

// Written only where they are set, and so read as optional.
constexpr std::array optional_counts{
    std::pair{"struck_words", &Document::struck_words}, std::pair{"unread_words", &Document::unread_words},
    std::pair{"unread_pictures", &Document::unread_pictures}, std::pair{"unread_files", &Document::unread_files}};
constexpr std::array optional_lists{std::pair{"unsure_lines", &Document::unsure_lines},
                                    std::pair{"missing_pages", &Document::missing_pages}};

}  // namespace

json::value to_json(const ParseResult& result) {
    if (const auto* failure = std::get_if<ParseFailure>(&result)) {
        return {{"route", failure->route}, {"fault", name_of(failure->fault)}, {"message", failure->message}};
    }
    const auto& document = std::get<Document>(result);
    json::object object{{"route", document.route}, {"hidden_words", document.hidden_words}};
    for (const auto& [name, count] : optional_counts) {
        if (document.*count > 0) {
            object[name] = std::min(document.*count, max_measure);
        }
    }
    for (const auto& [name, list] : optional_lists) {
        if (!(document.*list).empty()) {
            object[name] = array_of(document.*list, [](int number) { return std::min(number, max_measure); });
        }
    }
    object["pages"] = array_of(document.pages, page_json);
    object["links"] = array_of(document.links, [](const std::string& link) { return json::string(link); });
    object["lines"] = array_of(document.lines, line_json);
    if (!document.words.empty()) {
        object["words"] = array_of(document.words, word_json);
    }
    if (!document.hidden.empty()) {
        object["hidden"] = array_of(document.hidden, passage_json);
    }
    return object;
}

ParseResult parse_result_from_json(const json::value& value) {
    if (const auto* name = value.as_object().if_contains("fault")) {
        const auto fault = enum_named<ParseFault>(name->as_string());
        require(fault.has_value(), "unknown parse fault");
        return ParseFailure{*fault, text_from(value.at("message")), text_from(value.at("route"))};
    }
    Document document{.route = text_from(value.at("route")),
                      .lines = vector_of(value.at("lines"), line_from),
                      .pages = vector_of(value.at("pages"), page_from),
                      .links = vector_of(value.at("links"), text_from),
                      .hidden_words = int_from(value.at("hidden_words"))};
    for (const auto& [name, count] : optional_counts) {
        if (const auto* found = value.as_object().if_contains(name)) {
            document.*count = int_from(*found);
        }
    }
    for (const auto& [name, list] : optional_lists) {
        if (const auto* found = value.as_object().if_contains(name)) {
            document.*list = vector_of(*found, int_from);
        }
    }
    document.words = vector_of(array_at(value, "/words"), word_from);
    document.hidden = vector_of(array_at(value, "/hidden"), passage_from);
    const auto is_on_a_page = [&](const Line& line) { return line.page <= std::ssize(document.pages); };
    require(document.pages.empty() || std::ranges::all_of(document.lines, is_on_a_page), "a line is on no page");
    return document;
}

}  // namespace rolecall
