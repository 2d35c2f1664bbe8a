// A service that runs Claude: its address, its signature and its errors. Each has a file that fills in a Host, a row in
// `host_kinds`, and a table in agent/models/data/hosts.toml. The defaults are the Messages API's own ways.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agent/models/hosts/credentials.hpp"
#include "agent/models/hosts/settings.hpp"
#include "base/json.hpp"

namespace rolecall::claude {

/// A Messages request as one host takes it, before it is signed.
struct HostRequest {
    http::Url url;
    http::Headers headers{};
    std::optional<std::string> body{};  ///< Empty where it goes unchanged.
};

/// An error in the Messages API's terms, so that one set of rules decides for every host.
struct ApiError {
    int status = 0;  ///< That the Messages API has for this cause.
    std::string message{};
    std::string code{};
};

struct Host;

HostRequest messages_request(const Host& host, const Model& model, std::string_view body);
/// Empty where the body is no error of the service's, but a proxy's.
std::optional<ApiError> messages_error(const http::Response& response, const json::value& body);

using Signer = std::function<void(http::Request&, const Credential&, http::SystemTime)>;
void sign_with_api_key(http::Request& request, const Credential& credential, http::SystemTime now);
void sign_with_bearer(http::Request& request, const Credential& credential, http::SystemTime now);

struct Host {
    std::string title;
    http::Url base{};
    std::string not_found_advice{};  ///< For messages: what to check when the model is not found.
    CredentialSource credentials{};
    std::string credential_hint = "see docs/hosts.md";
    Signer sign = sign_with_bearer;
    decltype(&messages_request) request_for = messages_request;
    decltype(&messages_error) read_error = messages_error;
    std::string request_id_header = "request-id";  ///< Read where the Messages API's own is missing.
    bool is_regional = false;                      ///< Requests stay in one part of the world, at a higher price.
    std::string routing_prefix{};                  ///< Goes before each id that has the settings' `id_prefix`.
    HostSettings settings{};
    http::Headers headers{};  ///< For every request.
};

struct HostKind {
    std::string_view name;
    std::vector<std::string_view> account_keys;
    Host (*make)(const HostSettings&);
};

std::vector<HostKind> host_kinds();

Host anthropic_host(const HostSettings& settings);
Host bedrock_host(const HostSettings& settings);
Host bedrock_mantle_host(const HostSettings& settings);
Host foundry_host(const HostSettings& settings);
Host vertex_host(const HostSettings& settings);

/// Reads the environment and credential files, but sends nothing and runs nothing. Throws Error for a faulty set-up,
/// though not for the mere lack of a credential, which a dry run does without.
Host make_host(const HostSettings& settings);

/// With the id, the features and the prices that it has there.
Model model_at(const Host& host, Model model);

}  // namespace rolecall::claude
