#include "base/text.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace rolecall {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

}  // namespace

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string collapse_spaces(std::string_view text) {
    std::string out;
    for (const char c : trim(text)) {
        if (white_space.find(c) == std::string_view::npos) {
            out += c;
        } else if (out.back() != ' ') {
            out += ' ';
        }
    }
    return out;
}

std::string valid_utf8(std::string_view bytes) {
    return to_utf8(from_utf8(bytes));
}

std::string printable(std::string_view text) {
    std::string out;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const UChar32 c = next_code_point(text, at);
        const bool is_control = c < 0 || (u_charType(c) == U_CONTROL_CHAR && c != '\t' && c != '\n');
        out += is_control ? "\uFFFD" : text.substr(begin, at - begin);
    }
    return out;
}

}  // namespace rolecall
