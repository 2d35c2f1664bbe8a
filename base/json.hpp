// Boost.JSON, for the edges of the program.
#pragma once

#include <boost/json/value.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace rolecall {

namespace json = boost::json;

/// Empty where the text is not JSON.
std::optional<json::value> parse_json(std::string_view text);

/// One line. Unlike Boost.JSON's own writer, it gives 0.0019 and not 1.9E-3.
std::string json_text(const json::value& value);

template <class Value>
json::value or_null(const std::optional<Value>& value) {
    return value ? json::value(*value) : json::value();
}

/// The member at a JSON pointer ("/usage/input_tokens"), or null: for replies whose fields may all be missing.
const json::value& json_at(const json::value& value, std::string_view pointer);

/// Empty unless that member is a string.
std::string string_at(const json::value& value, std::string_view pointer);

/// Zero unless that member is a whole number.
std::int64_t integer_at(const json::value& value, std::string_view pointer);

/// Empty unless that member is an array.
const json::array& array_at(const json::value& value, std::string_view pointer);

}  // namespace rolecall
