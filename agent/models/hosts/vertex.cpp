// Google Vertex AI: the model is named in the address and the version in the body, and an OAuth token signs.
#include <fmt/core.h>

#include "agent/models/hosts/credential_command.hpp"
#include "agent/models/hosts/host.hpp"
#include "agent/models/hosts/service_account.hpp"
#include "base/environment.hpp"

namespace rolecall::claude {
namespace {

std::string vertex_address(const std::string& region) {
    if (region == "us" || region == "eu") {
        return fmt::format("https://aiplatform.{}.rep.googleapis.com/v1", region);
    }
    return fmt::format("https://{}aiplatform.googleapis.com/v1", region == "global" ? "" : region + '-');
}

HostRequest vertex_request(const Host& host, const Model& model, std::string_view body) {
    json::value fields = parse_json(body).value();
    fields.as_object().erase("model");
    fields.as_object()["anthropic_version"] = host.settings.api_version_for(model);
    // The @ before an older model's date stays as it is.
    const std::string& id = model.id_at_host;
    const std::size_t at = id.find('@');
    const std::string name = http::percent_encoded(id.substr(0, at)) +
                             (at == std::string::npos ? "" : '@' + http::percent_encoded(id.substr(at + 1)));
    return {.url = http::below(host.base, fmt::format("/publishers/anthropic/models/{}:rawPredict", name)),
            .body = json_text(fields)};
}

/// Google's own errors sometimes come inside an array.
std::optional<ApiError> vertex_error(const http::Response& response, const json::value& body) {
    const json::value& envelope = body.is_array() ? json_at(body, "/0") : body;
    auto error = messages_error(response, envelope);
    const std::string status = string_at(envelope, "/error/status");
    if (status == "FAILED_PRECONDITION") {
        error->status = 404;  // The model is not enabled in this project or region.
    } else if (status == "UNAVAILABLE") {
        error->status = 529;
    }
    return error;
}

}  // namespace

Host vertex_host(const HostSettings& settings) {
    CredentialSource credentials{"GOOGLE_APPLICATION_CREDENTIALS, CLOUDSDK_AUTH_ACCESS_TOKEN or token_command"};
    std::string own_project;
    if (const std::string command = settings.value("token_command"); !command.empty()) {
        credentials = token_command(command);
    } else if (auto token = secret_in("CLOUDSDK_AUTH_ACCESS_TOKEN"); token.is_set()) {
        credentials = std::move(token);
    } else if (const auto file = environment_variable("GOOGLE_APPLICATION_CREDENTIALS"); !file.empty()) {
        const ServiceAccount account = read_service_account(file);
        credentials = tokens_for(account);
        own_project = account.project;
    }
    const std::string region = settings.identifier("region", {"CLOUD_ML_REGION"});
    const std::string project = settings.identifier("project", {"ANTHROPIC_VERTEX_PROJECT_ID"}, own_project);
    return {.title = "Google Vertex AI",
            .base = http::below(cloud_url_from("ANTHROPIC_VERTEX_BASE_URL", vertex_address(region)),
                                fmt::format("/projects/{}/locations/{}", project, region)),
            .not_found_advice = "that the model is enabled in this project and region",
            .credentials = std::move(credentials),
            .request_for = vertex_request,
            .read_error = vertex_error,
            .is_regional = region != "global"};
}

}  // namespace rolecall::claude
