// Anthropic's own API, and the gateways and local servers that imitate it.
#include "agent/models/hosts/host.hpp"
#include "base/http/environment.hpp"

namespace rolecall::claude {

Host anthropic_host(const HostSettings& /*settings*/) {
    Host host{.title = "the Anthropic API",
              .base = http::base_url_from("ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
              .not_found_advice = "ANTHROPIC_BASE_URL",
              .credentials = secret_in("ANTHROPIC_API_KEY"),
              .credential_hint = "any text, for a local server",
              .sign = sign_with_api_key};
    if (host.credentials.is_set()) {
        return host;
    }
    if (auto token = secret_in("ANTHROPIC_AUTH_TOKEN"); token.is_set()) {
        host.credentials = std::move(token);
        host.sign = sign_with_bearer;
    }
    return host;
}

}  // namespace rolecall::claude
