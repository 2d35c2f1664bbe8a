#include "web/guard.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace rolecall::web {
namespace {

/// Comparing hashes takes no longer for a guess that starts well.
bool is_same_secret(std::string_view given, std::string_view secret) {
    return sha256_hex(given) == sha256_hex(secret);
}

/// Any port will do, as a tunnel or proxy changes it.
std::string_view without_port(std::string_view host) {
    const auto colon = host.find_last_not_of("0123456789");
    return colon != std::string_view::npos && host[colon] == ':' ? host.substr(0, colon) : host;
}

}  // namespace

Guard::Guard(std::string token, std::vector<std::string> hosts) : token_(std::move(token)), hosts_(std::move(hosts)) {
    // Named after the token too, so that two servers on one host keep a cookie each.
    const auto hash = sha256_hex("pages " + token_);
    cookie_ = fmt::format("rolecall_{}={}", hash.substr(0, 4), hash.substr(4));
    hosts_.insert(hosts_.end(), {"localhost", "127.0.0.1", "[::1]"});
    for (auto& host : hosts_) {
        host = fold(without_port(host));
    }
}

void Guard::require_own_origin(const Request& request) const {
    const auto host = valid_utf8(field(request.headers, "host"));
    if (std::ranges::count(hosts_, fold(without_port(host))) == 0) {
        throw Refusal(403, "wrong_host",
                      fmt::format("This server does not answer to the name \"{}\". If it should, start it with "
                                  "--allow-host.",
                                  without_port(host)));
    }
    const auto origin = field(request.headers, "origin");
    if (request.headers.contains("origin") && origin != "http://" + host && origin != "https://" + host) {
        throw Refusal(403, "wrong_origin", "Another site's page may not call this server.");
    }
}

bool Guard::opens_api(const Request& request) const {
    const auto credentials = valid_utf8(field(request.headers, "authorization"));
    const auto parts = split(credentials, ' ');
    return parts.size() == 2 && fold(parts[0]) == "bearer" && is_same_secret(parts[1], token_);
}

bool Guard::opens_pages(const Request& request) const {
    const auto cookies = field(request.headers, "cookie");
    return opens_api(request) || is_same_secret(field(request.query, "token"), token_) ||
           std::ranges::any_of(split(cookies, ';'), [&](auto cookie) { return is_same_secret(trim(cookie), cookie_); });
}

std::string Guard::page_cookie() const {
    return cookie_ + "; Path=/; HttpOnly; SameSite=Strict";
}

Fields security_headers() {
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "no-referrer"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"Cross-Origin-Opener-Policy", "same-origin"},
            {"Cache-Control", "no-store"}};
}

}  // namespace rolecall::web
