#include "agent/models/hosts/host.hpp"

#include <algorithm>

#include "base/http/environment.hpp"

namespace rolecall::claude {

HostRequest messages_request(const Host& host, const Model& model, std::string_view /*body*/) {
    return {http::below(host.base, "/v1/messages"), {{"anthropic-version", host.settings.api_version_for(model)}}};
}

std::optional<ApiError> messages_error(const http::Response& response, const json::value& body) {
    if (!body.is_object()) {
        return std::nullopt;
    }
    ApiError error{response.status, json_text(body), string_at(body, "/error/details/error_code")};
    // The clouds' gateways answer for themselves with a bare message.
    for (const char* pointer : {"/Message", "/message", "/error/message"}) {
        if (std::string message = string_at(body, pointer); !message.empty()) {
            error.message = std::move(message);
        }
    }
    return error;
}

void sign_with_api_key(http::Request& request, const Credential& credential, http::SystemTime /*now*/) {
    request.headers.emplace("x-api-key", credential.secret);
}

void sign_with_bearer(http::Request& request, const Credential& credential, http::SystemTime /*now*/) {
    request.headers.emplace("authorization", "Bearer " + credential.secret);
}

std::vector<HostKind> host_kinds() {
    return {{"anthropic", {}, anthropic_host},
            {"bedrock", {"region", "profile", "inference_profile"}, bedrock_host},
            {"bedrock-mantle", {"region", "profile"}, bedrock_mantle_host},
            {"foundry", {"resource", "token_command"}, foundry_host},
            {"vertex", {"region", "project", "token_command"}, vertex_host}};
}

Host make_host(const HostSettings& settings) {
    const auto kinds = host_kinds();
    Host host = std::ranges::find(kinds, settings.name, &HostKind::name)->make(settings);
    host.settings = settings;
    host.headers = http::headers_from("ANTHROPIC_CUSTOM_HEADERS");
    if (settings.name != "anthropic") {
        // These were set for a gateway to the first party, and would go out in place of the cloud's own credential.
        host.headers.erase("authorization");
        host.headers.erase("x-api-key");
    }
    host.headers.emplace("content-type", "application/json");
    return host;
}

Model model_at(const Host& host, Model model) {
    const HostSettings& settings = host.settings;
    const HostedModel hosted = settings.model(model.id);
    const std::string id =
        hosted.id.value_or(model.id.starts_with("claude-") ? settings.id_prefix + model.id : model.id);
    model.id_at_host = id.starts_with(settings.id_prefix) ? host.routing_prefix + id : id;
    for (const Feature lacking : hosted.lacks.value_or(settings.lacks)) {
        std::erase(model.features, lacking);
    }
    const int percent = 100 + (host.is_regional ? settings.regional_surcharge : 0);
    for (auto* prices : {&model.prices, &model.long_prompt_prices}) {
        if (*prices) {
            const auto [input, output, cache_read] = **prices;
            *prices = Prices{input * percent / 100, output * percent / 100, cache_read * percent / 100};
        }
    }
    return model;
}

}  // namespace rolecall::claude
