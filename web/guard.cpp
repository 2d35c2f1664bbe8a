#include "web/guard.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace rolecall::web {
namespace {

/// Tokens are compared as hashes, which takes no longer for a guess that starts well.
std::string bearer_digest(const Request& request) {
    const auto credentials = valid_utf8(field(request.headers, "authorization"));
    const auto parts = split(credentials, ' ');
    return parts.size() == 2 && fold(parts[0]) == "bearer" ? sha256_hex(parts[1]) : "";
}

/// Named after the token too, so that two servers on one host keep a cookie each.
std::string cookie_for(const std::string& digest) {
    const auto hash = sha256_hex("pages " + digest);
    return fmt::format("rolecall_{}={}", hash.substr(0, 4), hash.substr(4));
}

bool shows_token(const Request& request, const std::string& digest) {
    // The pages keep the token of the address, so a link with a wrong one must not pass on the cookie.
    if (request.query.contains("token")) {
        return sha256_hex(field(request.query, "token")) == digest;
    }
    const auto cookies = field(request.headers, "cookie");
    const auto is_its_cookie = [wanted = sha256_hex(cookie_for(digest))](std::string_view cookie) {
        return sha256_hex(trim(cookie)) == wanted;
    };
    return bearer_digest(request) == digest || std::ranges::any_of(split(cookies, ';'), is_its_cookie);
}

/// Any port will do, as a tunnel or proxy changes it.
std::string_view without_port(std::string_view host) {
    const auto colon = host.find_last_not_of("0123456789");
    return colon != std::string_view::npos && host[colon] == ':' ? host.substr(0, colon) : host;
}

}  // namespace

std::string logged_name(const Caller& caller, const std::string& typed) {
    if (caller.may_give_any_name) {
        return typed;
    }
    return caller.has_own_token || trim(typed).empty() ? caller.name : fmt::format("{} ({})", trim(typed), caller.name);
}

Guard::Guard(std::string_view token, std::vector<std::string> hosts)
    : digest_(sha256_hex(token)), hosts_(std::move(hosts)) {
    hosts_.insert(hosts_.end(), {"localhost", "127.0.0.1", "[::1]"});
    for (auto& host : hosts_) {
        host = fold(without_port(host));
    }
}

void Guard::require_own_origin(const Request& request) const {
    const auto host = valid_utf8(field(request.headers, "host"));
    if (std::ranges::count(hosts_, fold(without_port(host))) == 0) {
        throw HttpError(403, "wrong_host",
                        fmt::format("This server does not answer to the name \"{}\". If it should, start it with "
                                    "--allow-host.",
                                    without_port(host)));
    }
    const auto origin = field(request.headers, "origin");
    if (request.headers.contains("origin") && origin != "http://" + host && origin != "https://" + host) {
        throw HttpError(403, "wrong_origin", "Another site's page may not call this server.");
    }
}

std::optional<Caller> Guard::caller_of(const Request& request, ReviewerTokens tokens) const {
    const auto digest = bearer_digest(request);
    // A reviewer's comes first, so that it gains nothing by being given as the server's too.
    if (const auto own = std::ranges::find(tokens, digest, &ReviewerToken::digest); own != tokens.end()) {
        const Caller reviewer{.name = own->name, .has_own_token = true, .is_read_only = own->is_read_only};
        return own->revoked_at ? std::nullopt : std::optional(reviewer);
    }
    return digest == digest_ ? std::optional(Caller{.may_give_any_name = tokens.empty()}) : std::nullopt;
}

std::optional<std::string> Guard::page_cookie(const Request& request, ReviewerTokens tokens) const {
    std::vector digests{digest_};
    for (const auto& token : tokens) {
        if (!token.revoked_at) {
            digests.push_back(token.digest);
        }
    }
    const auto shown = std::ranges::find_if(digests, [&](const auto& digest) { return shows_token(request, digest); });
    if (shown == digests.end()) {
        return std::nullopt;
    }
    // Lax, so that a link to a record works from another site.
    return cookie_for(*shown) + "; Path=/; HttpOnly; SameSite=Lax";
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
