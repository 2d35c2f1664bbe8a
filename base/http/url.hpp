// HTTP addresses, and the proxy that the environment names for them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rolecall::http {

struct Url {
    bool tls = true;
    std::string host{};  ///< Lower case; an IPv6 address has no brackets.
    int port = 443;
    std::string target{};       ///< Path and query.
    std::string credentials{};  ///< "user:password", decoded.
};

/// Empty unless it is an http or https address.
std::optional<Url> parse_url(std::string_view text);

/// "host:port".
std::string authority_of(const Url& url);

/// As the Host header has it: without the scheme's own port.
std::string host_of(const Url& url);

bool is_loopback(std::string_view host);

bool is_same_origin(const Url& a, const Url& b);

/// A path below a service's base address, whose own path (a gateway's prefix) stays in front.
Url below(Url base, std::string_view target);

std::string percent_encoded(std::string_view text);
/// Text with a broken escape stays as it is.
std::string percent_decoded(std::string_view text);

struct Proxy {
    Url url;
    std::string exceptions{};  ///< NO_PROXY.
};

bool goes_through(const Proxy& proxy, const Url& url);

}  // namespace rolecall::http
