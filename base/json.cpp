#include "base/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>

namespace rolecall {
namespace {

/// Most strings have nothing to escape, and a serializer costs more to set up than they do to copy.
void write_string(std::string_view text, std::string& out) {
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; })) {
        out += json::serialize(text);
    } else {
        out += '"';
        out += text;
        out += '"';
    }
}

void write(const json::value& value, std::string& out) {
    std::string_view comma;
    if (const auto* object = value.if_object()) {
        out += '{';
        for (const auto& member : *object) {
            out += std::exchange(comma, ",");
            write_string(member.key(), out);
            out += ':';
            write(member.value(), out);
        }
        out += '}';
    } else if (const auto* array = value.if_array()) {
        out += '[';
        for (const auto& element : *array) {
            out += std::exchange(comma, ",");
            write(element, out);
        }
        out += ']';
    } else if (const auto* text = value.if_string()) {
        write_string(*text, out);
    } else if (const auto* whole = value.if_int64()) {
        out += std::to_string(*whole);
    } else if (value.is_null()) {
        out += "null";
    } else if (const auto* number = value.if_double()) {
        out += std::isfinite(*number) ? fmt::format("{}", *number) : "null";
    } else {
        out += json::serialize(value);
    }
}

}  // namespace

std::optional<json::value> parse_json(std::string_view text) {
    json::error_code error;
    json::value value = json::parse(text, error);
    return error ? std::nullopt : std::optional(std::move(value));
}

std::string json_text(const json::value& value) {
    std::string out;
    write(value, out);
    return out;
}

const json::value& json_at(const json::value& value, std::string_view pointer) {
    static const json::value null;
    json::error_code error;
    const auto* found = value.find_pointer(pointer, error);
    return found != nullptr ? *found : null;
}

std::string string_at(const json::value& value, std::string_view pointer) {
    const auto* text = json_at(value, pointer).if_string();
    return text != nullptr ? std::string(*text) : std::string();
}

std::int64_t integer_at(const json::value& value, std::string_view pointer) {
    json::error_code error;
    const auto number = json_at(value, pointer).to_number<std::int64_t>(error);
    return error ? 0 : number;
}

const json::array& array_at(const json::value& value, std::string_view pointer) {
    static const json::array none;
    const auto* array = json_at(value, pointer).if_array();
    return array != nullptr ? *array : none;
}

}  // namespace rolecall
