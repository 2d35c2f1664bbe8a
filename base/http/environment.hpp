// Keys, addresses and proxies from environment variables. An Error names the variable and never shows its value.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/http/message.hpp"

namespace rolecall::http {

/// Fit for a header; empty where the variable is not set.
std::string secret_from(const char* variable);

/// For an error's body before it is traced or shown: a gateway may quote the key that it refused.
std::string without_secret(std::string text, const std::string& secret);

/// "Name: value" on each line.
Headers headers_from(const char* variable);

Url base_url_from(const char* variable, std::string_view usual);

/// The first set of https_proxy, HTTPS_PROXY, http_proxy and HTTP_PROXY, with no_proxy or NO_PROXY.
std::optional<Proxy> proxy_from_environment();

}  // namespace rolecall::http
