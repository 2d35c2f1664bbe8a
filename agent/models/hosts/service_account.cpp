#include "agent/models/hosts/service_account.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "agent/models/hosts/settings.hpp"
#include "agent/models/hosts/signing.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

constexpr std::int64_t token_seconds = 3600;

std::string base64_url(std::string_view bytes) {
    std::string text = to_base64(bytes);
    std::ranges::replace(text, '+', '-');
    std::ranges::replace(text, '/', '_');
    std::erase(text, '=');
    return text;
}

std::string signed_jwt(const ServiceAccount& account, http::SystemTime now) {
    const std::int64_t issued = std::chrono::system_clock::to_time_t(now);
    const json::object header{{"alg", "RS256"}, {"typ", "JWT"}, {"kid", account.key_id}};
    const json::object claims{{"iss", account.email},
                              {"scope", "https://www.googleapis.com/auth/cloud-platform"},
                              {"aud", "https://oauth2.googleapis.com/token"},
                              {"iat", issued},
                              {"exp", issued + token_seconds}};
    const std::string text = base64_url(json_text(header)) + '.' + base64_url(json_text(claims));
    return text + '.' + base64_url(rsa_sha256(account.private_key, text).value());
}

CredentialOutcome read_token_reply(const http::Outcome& outcome, const std::string& jwt, http::SystemTime asked) {
    if (const auto* failure = std::get_if<http::Failure>(&outcome)) {
        // No CV was in it, so nothing can have been billed.
        return http::Failure{failure->fault == http::Fault::barred ? http::Fault::barred : http::Fault::unreachable,
                             failure->message};
    }
    const auto& response = std::get<http::Response>(outcome);
    const json::value reply = parse_json(without_credential(response.body, {jwt})).value_or(nullptr);
    const std::int64_t stated = integer_at(reply, "/expires_in");
    Credential token{
        .secret = string_at(reply, "/access_token"),
        .expires = asked + std::chrono::seconds(stated > 0 ? std::min(stated, token_seconds) : token_seconds)};
    if (response.status == 200 && is_well_formed(token)) {
        return token;
    }
    const std::string error = string_at(reply, "/error");
    if (error.empty() || http::is_worth_retrying(response)) {
        return http::Failure{http::Fault::unreachable,
                             fmt::format("the token service answered {}, with no token", response.status)};
    }
    const std::string said = fmt::format("{}: {}", error, string_at(reply, "/error_description"));
    return http::Failure{http::Fault::barred,
                         fmt::format("the token service refused the service account: \"{}\". Check "
                                     "GOOGLE_APPLICATION_CREDENTIALS, and this machine's clock",
                                     valid_utf8(said.substr(0, 400)))};
}

struct TokenExchange {
    ServiceAccount account;

    Task<CredentialOutcome> operator()(http::Client& client, const Halt& /*halt*/) const {
        const auto now = std::chrono::system_clock::now();
        const std::string jwt = signed_jwt(account, now);
        const std::string form = "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Ajwt-bearer&assertion=" + jwt;
        http::Request request{.method = "POST", .body = form, .timeout = std::chrono::seconds(30)};
        request.url = account.token_url;
        request.headers["content-type"] = "application/x-www-form-urlencoded";
        const http::Outcome outcome = co_await client.send(request);
        co_return read_token_reply(outcome, jwt, now);
    }
};

}  // namespace

ServiceAccount read_service_account(const std::filesystem::path& file) {
    const json::value fields = parse_json(decode_text(read_file(file))).value_or(nullptr);
    const auto require = [&](bool holds, std::string_view problem) {
        if (!holds) {
            throw Error(fmt::format("{}, which GOOGLE_APPLICATION_CREDENTIALS names, {}.", file.string(), problem));
        }
    };
    require(fields.is_object(), "is not a JSON key file. Download the key again");
    require(string_at(fields, "/type") == "service_account",
            R"(is not a service account's key. For any other login, give token_command = "gcloud auth )"
            R"(print-access-token" under [hosts.vertex])");
    const auto token_url = http::parse_url(string_at(fields, "/token_uri"));
    require(token_url && is_private_channel(*token_url), "has no https address as its token_uri");
    ServiceAccount account{.email = string_at(fields, "/client_email"),
                           .project = string_at(fields, "/project_id"),
                           .key_id = string_at(fields, "/private_key_id"),
                           .private_key = string_at(fields, "/private_key"),
                           .token_url = *token_url};
    require(!account.email.empty() && rsa_sha256(account.private_key, account.email).has_value(),
            "lacks a client_email or a whole RSA private_key. Download the key again");
    return account;
}

CredentialSource tokens_for(const ServiceAccount& account) {
    return {.origin = "the service account in GOOGLE_APPLICATION_CREDENTIALS", .fetch = TokenExchange{account}};
}

}  // namespace rolecall::claude
