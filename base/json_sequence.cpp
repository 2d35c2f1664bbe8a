#include "base/json_sequence.hpp"

#include <algorithm>
#include <boost/json/stream_parser.hpp>

#include "base/text.hpp"

namespace rolecall {

std::optional<int> for_each_json_value(std::string_view text, const std::function<void(json::value)>& take) {
    json::stream_parser parser;
    for (std::size_t at = 0; !trim(text.substr(at)).empty(); parser.reset()) {
        json::error_code error;
        at += parser.write_some(text.substr(at), error);
        if (error || !parser.done()) {
            return 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'));
        }
        if (json::value value = parser.release(); value.is_array()) {
            std::ranges::for_each(value.get_array(), [&](json::value& element) { take(std::move(element)); });
        } else {
            take(std::move(value));
        }
    }
    return std::nullopt;
}

}  // namespace rolecall
