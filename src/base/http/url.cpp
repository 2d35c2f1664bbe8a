#include "base/http/url.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/text.hpp"

namespace rolecall::http {
namespace {

int usual_port(bool tls) {
    return tls ? 443 : 80;
}

std::string bracketed_host(const Url& url) {
    return url.host.find(':') == std::string::npos ? url.host : '[' + url.host + ']';
}

bool is_loopback(const Url& url) {
    static const RE2 loopback(R"(localhost|127(\.\d+){3}|::1)");
    return RE2::FullMatch(url.host, loopback);
}

/// An entry of NO_PROXY names a host with its subdomains, and perhaps a port.
bool is_excepted_by(std::string_view entry, const Url& url) {
    const bool is_everything = entry == "*";
    entry.remove_prefix(std::min(entry.find_first_not_of("*."), entry.size()));
    const auto names = [&](const std::string& host) {
        return host == entry || host.ends_with(fmt::format(".{}", entry));
    };
    return is_everything || (!entry.empty() && (names(url.host) || names(authority_of(url))));
}

}  // namespace

std::optional<Url> parse_url(std::string_view text) {
    static const RE2 shape(
        R"((?i)(https?)://(?:([^/\s]*)@)?(?:([a-z0-9._-]+)|\[([0-9a-f:.]+)\])(?::(\d{1,5}))?(/[!-"$-~]*)?)");
    std::string scheme;
    std::string name;
    std::string address;
    std::string port;
    Url url;
    if (!RE2::FullMatch(text, shape, &scheme, &url.credentials, &name, &address, &port, &url.target)) {
        return std::nullopt;
    }
    url.tls = fold(scheme) == "https";
    url.host = fold(name + address);
    url.port = port.empty() ? usual_port(url.tls) : std::stoi(port);
    url.credentials = percent_decoded(url.credentials);
    return url.port > 0 && url.port <= 65535 ? std::optional(url) : std::nullopt;
}

std::string authority_of(const Url& url) {
    return fmt::format("{}:{}", bracketed_host(url), url.port);
}

std::string host_of(const Url& url) {
    return url.port == usual_port(url.tls) ? bracketed_host(url) : authority_of(url);
}

bool is_same_origin(const Url& a, const Url& b) {
    return a.tls == b.tls && a.host == b.host && a.port == b.port;
}

Url below(Url base, std::string_view target) {
    base.target.erase(base.target.find_last_not_of('/') + 1);
    base.target += target;
    return base;
}

std::string percent_encoded(std::string_view text) {
    std::string out;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_plain = (byte < 0x80 && std::isalnum(byte) != 0) || c == '-' || c == '.' || c == '_';
        out += is_plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
    }
    return out;
}

std::string percent_decoded(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        unsigned char byte = 0;
        const bool is_escape = text.size() >= 3 && text[0] == '%' &&
                               std::from_chars(text.begin() + 1, text.begin() + 3, byte, 16).ptr == text.begin() + 3;
        out += is_escape ? static_cast<char>(byte) : text[0];
        text.remove_prefix(is_escape ? 3 : 1);
    }
    return out;
}

bool goes_through(const Proxy& proxy, const Url& url) {
    // Whoever runs a model on this machine does not mean a proxy to read the CVs on their way.
    if (!url.tls && is_loopback(url)) {
        return false;
    }
    std::string exceptions = fold(proxy.exceptions);
    std::ranges::replace(exceptions, ' ', ',');
    return std::ranges::none_of(split(exceptions, ','), [&](auto entry) { return is_excepted_by(entry, url); });
}

}  // namespace rolecall::http
