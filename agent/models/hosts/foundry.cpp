// Microsoft Foundry: the Messages API at a resource's own address, with a key or an Entra token.
#include <fmt/core.h>

#include "agent/models/hosts/credential_command.hpp"
#include "agent/models/hosts/host.hpp"
#include "base/environment.hpp"
#include "base/text.hpp"

namespace rolecall::claude {

Host foundry_host(const HostSettings& settings) {
    constexpr const char* url_variable = "ANTHROPIC_FOUNDRY_BASE_URL";
    // Beside a whole address no resource is needed, and the usual one only shows its form in a message.
    const std::string resource = trim(environment_variable(url_variable)).empty()
                                     ? settings.identifier("resource", {"ANTHROPIC_FOUNDRY_RESOURCE"})
                                     : "example";
    Host host{.title = "Microsoft Foundry",
              .base = cloud_url_from(url_variable, fmt::format("https://{}.services.ai.azure.com/anthropic", resource)),
              .not_found_advice = "the resource, the names of its deployments",
              .credentials = {"ANTHROPIC_FOUNDRY_API_KEY, ANTHROPIC_FOUNDRY_AUTH_TOKEN or token_command"},
              .request_id_header = "apim-request-id"};
    if (const std::string command = settings.value("token_command"); !command.empty()) {
        host.credentials = token_command(command);
    } else if (auto key = secret_in("ANTHROPIC_FOUNDRY_API_KEY"); key.is_set()) {
        host.credentials = std::move(key);
        host.sign = sign_with_api_key;
    } else if (auto token = secret_in("ANTHROPIC_FOUNDRY_AUTH_TOKEN"); token.is_set()) {
        host.credentials = std::move(token);
    }
    return host;
}

}  // namespace rolecall::claude
