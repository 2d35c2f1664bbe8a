#include "documents/markup/email.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/beast/core/detail/base64.hpp>
#include <charconv>

#include "base/text.hpp"

namespace rolecall::markup {
namespace {

std::string from_quoted_printable(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        unsigned char code = 0;
        if (text.starts_with("=\n") || text.starts_with("=\r\n")) {
            text.remove_prefix(text.find('\n') + 1);
        } else if (text.size() > 2 && text[0] == '=' &&
                   std::from_chars(&text[1], &text[2] + 1, code, 16).ptr == &text[2] + 1) {
            bytes += static_cast<char>(code);
            text.remove_prefix(3);
        } else {
            bytes += text.front();
            text.remove_prefix(1);
        }
    }
    return bytes;
}

}  // namespace

std::optional<std::string> email_body(std::string_view bytes) {
    const auto end = std::min(bytes.find("\n\n"), bytes.find("\n\r\n"));
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string headers = ' ' + collapse_spaces(boost::to_lower_copy(std::string(bytes.substr(0, end))));
    const auto has = [&](std::string_view header) { return headers.find(header) != std::string::npos; };
    if (!has(" content-type: text/") || !(has(" mime-version:") || has(" content-transfer-encoding:"))) {
        return std::nullopt;
    }
    const auto body = bytes.substr(bytes.find('\n', end + 1) + 1);
    if (has(" content-transfer-encoding: base64")) {
        return from_base64(body);
    }
    return has(" content-transfer-encoding: quoted-printable") ? from_quoted_printable(body) : std::string(body);
}

std::string from_base64(std::string_view text) {
    std::string code(text);
    std::erase_if(code, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    std::string bytes(code.size(), '\0');
    bytes.resize(boost::beast::detail::base64::decode(bytes.data(), code.data(), code.size()).first);
    return bytes;
}

}  // namespace rolecall::markup
