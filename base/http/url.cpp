#include "base/http/url.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "base/text.hpp"

namespace rolecall::http {
namespace {

namespace urls = boost::urls;

int usual_port(bool tls) {
    return tls ? 443 : 80;
}

std::string bracketed_host(const Url& url) {
    return url.host.find(':') == std::string::npos ? url.host : '[' + url.host + ']';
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
    const auto parsed = urls::parse_absolute_uri(text);
    if (!parsed || (parsed->scheme_id() != urls::scheme::http && parsed->scheme_id() != urls::scheme::https)) {
        return std::nullopt;
    }
    const bool tls = parsed->scheme_id() == urls::scheme::https;
    const Url url{.tls = tls,
                  .host = fold(parsed->encoded_host_address()),
                  .port = parsed->has_port() ? parsed->port_number() : usual_port(tls),
                  .target = std::string(parsed->encoded_target()),
                  .credentials = parsed->userinfo()};
    const bool has_valid_port = url.port > 0 && (!parsed->has_port() || parsed->port() == std::to_string(url.port));
    // Boost ends the host of 10.0.0.1.example after the digits, and takes the rest for a path.
    const bool has_whole_host = parsed->encoded_path().empty() || parsed->encoded_path().starts_with('/');
    return !url.host.empty() && has_whole_host && has_valid_port ? std::optional(url) : std::nullopt;
}

std::string authority_of(const Url& url) {
    return fmt::format("{}:{}", bracketed_host(url), url.port);
}

std::string host_of(const Url& url) {
    return url.port == usual_port(url.tls) ? bracketed_host(url) : authority_of(url);
}

bool is_loopback(std::string_view host) {
    // 127.0.0.999 is a name, which the resolver would look up.
    static const RE2 loopback(R"(localhost|127(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}|::1)");
    return RE2::FullMatch(std::string(host), loopback);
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
    return urls::encode(text, urls::unreserved_chars);
}

std::string percent_decoded(std::string_view text) {
    const auto encoded = urls::make_pct_string_view(text);
    return encoded ? encoded->decode() : std::string(text);
}

bool goes_through(const Proxy& proxy, const Url& url) {
    // Whoever runs a model on this machine does not mean a proxy to read the CVs on their way.
    if (!url.tls && is_loopback(url.host)) {
        return false;
    }
    std::string exceptions = fold(proxy.exceptions);
    std::ranges::replace(exceptions, ' ', ',');
    return std::ranges::none_of(split(exceptions, ','), [&](auto entry) { return is_excepted_by(entry, url); });
}

}  // namespace rolecall::http
