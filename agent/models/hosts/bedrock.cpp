// Amazon Bedrock, by the Messages routes of its two endpoints, with an API key or SigV4.
#include <fmt/core.h>

#include "agent/models/hosts/aws_credentials.hpp"
#include "agent/models/hosts/host.hpp"
#include "agent/models/hosts/signing.hpp"

namespace rolecall::claude {
namespace {

/// AWS names its own errors in a header, some under a status that means something else to the Messages API.
std::optional<ApiError> bedrock_error(const http::Response& response, const json::value& body) {
    static const std::map<std::string, int> statuses{{"ExpiredTokenException", 401},
                                                     {"ServiceQuotaExceededException", 429},
                                                     {"ModelErrorException", 500},
                                                     {"ModelTimeoutException", 504},
                                                     {"ServiceUnavailableException", 529}};
    auto error = messages_error(response, body);
    const std::string type = response.header("x-amzn-errortype");
    if (const auto known = statuses.find(type.substr(0, type.find(':'))); error && known != statuses.end()) {
        error->status = known->second;
    }
    return error;
}

/// The part of the world that the region is in, so that CVs stay there unless the config says otherwise.
std::string geography_of(const std::string& region) {
    if (region == "ap-northeast-1" || region == "ap-northeast-3") {
        return "jp";
    }
    if (region.starts_with("ap-")) {
        return "apac";
    }
    const bool is_known = region.starts_with("eu-") || (region.starts_with("us-") && !region.starts_with("us-gov"));
    return is_known ? region.substr(0, 2) : "";
}

/// All but the address, and the region that it needs.
std::pair<Host, std::string> aws_host(const HostSettings& settings, const std::string& signing_name) {
    const AwsProfile profile = read_aws_profile(settings.value("profile", {"AWS_PROFILE"}));
    const std::string region =
        settings.identifier("region", {"AWS_REGION", "AWS_DEFAULT_REGION"}, profile.value("region"));
    Host host{.title = "Amazon Bedrock",
              .not_found_advice = "that the account has the model in this region",
              .read_error = bedrock_error,
              .request_id_header = "x-amzn-requestid",
              .is_regional = true};
    // A profile in the config outranks the environment.
    const bool reads_environment = settings.value("profile").empty();
    if (reads_environment) {
        host.credentials = secret_in("AWS_BEARER_TOKEN_BEDROCK");
    }
    if (!host.credentials.is_set()) {
        const CredentialSource given = reads_environment ? aws_keys_from_environment() : CredentialSource{};
        host.credentials = given.is_set() ? given : aws_keys_from(profile);
        host.sign = SigV4{region, signing_name};
    }
    if (!host.credentials.is_set()) {
        host.credentials.origin = "AWS_BEARER_TOKEN_BEDROCK, AWS_ACCESS_KEY_ID or an AWS profile with keys";
    }
    return {std::move(host), region};
}

}  // namespace

Host bedrock_host(const HostSettings& settings) {
    auto [host, region] = aws_host(settings, "bedrock");
    const std::string usual = fmt::format("https://bedrock-runtime.{}.amazonaws.com", region);
    host.base = http::below(cloud_url_from("ANTHROPIC_BEDROCK_BASE_URL", usual), "/anthropic");
    const std::string geography = settings.identifier("inference_profile", {}, geography_of(region));
    host.routing_prefix = geography + '.';
    host.is_regional = geography != "global";
    return host;
}

Host bedrock_mantle_host(const HostSettings& settings) {
    auto [host, region] = aws_host(settings, "bedrock-mantle");
    host.base = cloud_url_from("ANTHROPIC_BEDROCK_MANTLE_BASE_URL",
                               fmt::format("https://bedrock-mantle.{}.api.aws/anthropic", region));
    return host;
}

}  // namespace rolecall::claude
