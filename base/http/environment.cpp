#include "base/http/environment.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace rolecall::http {
namespace {

std::string value_of(const char* variable) {
    return std::string(trim(environment_variable(variable)));
}

}  // namespace

std::string secret_from(const char* variable) {
    std::string secret = value_of(variable);
    if (!RE2::FullMatch(secret, "[!-~]*")) {
        throw Error(fmt::format("{} holds a space or a character that no key has. Copy the key again.", variable));
    }
    return secret;
}

std::string without_secret(std::string text, const std::string& secret) {
    // A local server's stand-in key, such as "x", is no secret and would be found everywhere.
    if (secret.size() >= 8) {
        RE2::GlobalReplace(&text, RE2::QuoteMeta(secret), "[key]");
    }
    return text;
}

Headers headers_from(const char* variable) {
    const std::string lines = value_of(variable);
    Headers headers;
    for (const auto line : split(lines, '\n')) {
        std::string name;
        std::string value;
        if (RE2::FullMatch(trim(line), R"(([\w-]+) *: *([ -~]*))", &name, &value)) {
            headers[fold(name)] = value;
        } else if (!trim(line).empty()) {
            throw Error(fmt::format("{} must hold one \"Name: value\" on each line.", variable));
        }
    }
    return headers;
}

Url base_url_from(const char* variable, std::string_view usual) {
    const std::string text = value_of(variable);
    const auto url = parse_url(text.empty() ? usual : text);
    if (!url || !url->credentials.empty() || url->target.find('?') != std::string::npos) {
        throw Error(fmt::format("{} must be an address such as {}, with no password or query.", variable, usual));
    }
    return *url;
}

std::optional<Proxy> proxy_from_environment() {
    for (const char* variable : {"https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"}) {
        const std::string text = value_of(variable);
        if (text.empty()) {
            continue;
        }
        const auto url = parse_url(text.find("://") == std::string::npos ? "http://" + text : text);
        if (!url || url->tls) {
            throw Error(fmt::format("{} must name a plain HTTP proxy, such as http://proxy.example:3128.", variable));
        }
        return Proxy{*url, value_of("no_proxy") + ',' + value_of("NO_PROXY")};
    }
    return std::nullopt;
}

}  // namespace rolecall::http
