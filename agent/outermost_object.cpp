#include "agent/outermost_object.hpp"

#include <boost/json/stream_parser.hpp>

namespace rolecall {

std::optional<json::value> outermost_object(std::string_view text) {
    std::optional<json::value> longest;
    std::size_t longest_size = 0;
    json::stream_parser parser;
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at)) {
        json::error_code error;
        parser.reset();
        const std::size_t size = parser.write_some(text.substr(at), error);
        if (!error && parser.done() && size > longest_size) {
            longest = parser.release();
            longest_size = size;
        }
        // Nothing inside a broken object is looked at: one of its roles is not the record.
        at += std::max<std::size_t>(size, 1);
    }
    return longest;
}

}  // namespace rolecall
