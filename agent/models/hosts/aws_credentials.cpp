#include "agent/models/hosts/aws_credentials.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>

#include "agent/models/hosts/credential_command.hpp"
#include "base/environment.hpp"
#include "base/files.hpp"
#include "base/http/environment.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

std::string aws_file_text(const char* variable, std::string_view usual_name) {
    std::string file(environment_variable(variable));
    if (file.empty()) {
        file = fmt::format("~/.aws/{}", usual_name);
    }
    if (file.starts_with("~/")) {
        file.replace(0, 1, environment_variable("HOME"));
    }
    std::error_code unreadable;
    return std::filesystem::exists(file, unreadable) ? decode_text(read_file(file)) : "";
}

CredentialSource fixed_keys(const std::string& origin, const Credential& keys) {
    if (keys.key_id.empty() || !is_well_formed(keys)) {
        throw Error(fmt::format("{} must give both an access key id and its secret, with no space in either.", origin));
    }
    return {.origin = origin, .fixed = keys};
}

/// ISO 8601, in UTC or with an offset.
std::optional<http::SystemTime> parse_expiration(std::string text) {
    RE2::Replace(&text, R"(\.\d+)", "");
    const auto local = http::parse_time(text);
    std::string sign;
    int hours = 0;
    int minutes = 0;
    if (!local || !RE2::PartialMatch(text, R"(:\d\d([+-])(\d\d):?(\d\d)$)", &sign, &hours, &minutes)) {
        return local;
    }
    return *local + std::chrono::minutes((60 * hours + minutes) * (sign == "+" ? -1 : 1));
}

std::optional<Credential> parse_process_output(std::string_view output, http::SystemTime /*now*/) {
    const json::value fields = parse_json(output).value_or(nullptr);
    if (integer_at(fields, "/Version") != 1 || string_at(fields, "/AccessKeyId").empty()) {
        return std::nullopt;
    }
    return Credential{string_at(fields, "/SecretAccessKey"), string_at(fields, "/AccessKeyId"),
                      string_at(fields, "/SessionToken"),
                      parse_expiration(string_at(fields, "/Expiration")).value_or(http::SystemTime::max())};
}

}  // namespace

IniSection ini_section(std::string_view text, std::string_view name) {
    IniSection section;
    bool is_inside = false;
    std::size_t key_indent = std::string_view::npos;
    for (const auto line : split(text, '\n')) {
        const std::size_t indent = line.find_first_not_of(" \t");
        std::string key;
        std::string value;
        if (indent > key_indent) {
            continue;
        }
        if (RE2::PartialMatch(trim(line), R"(^\[(.*?)\])", &key)) {
            std::erase(key, '"');
            is_inside = collapse_spaces(key) == name;
            key_indent = std::string_view::npos;
        } else if (RE2::FullMatch(trim(line), R"((\w+)\s*[=:]\s*(.*))", &key, &value)) {
            key_indent = indent;
            if (is_inside) {
                section[boost::algorithm::to_lower_copy(key)] = value;
            }
        }
    }
    return section;
}

std::string AwsProfile::value(const std::string& key) const {
    const IniSection& holder = credentials.contains(key) ? credentials : config;
    return holder.contains(key) ? holder.at(key) : "";
}

AwsProfile read_aws_profile(const std::string& name) {
    AwsProfile profile{name.empty() ? "default" : name};
    const std::string config = aws_file_text("AWS_CONFIG_FILE", "config");
    profile.config = ini_section(config, "profile " + profile.name);
    if (profile.name == "default") {
        profile.config.merge(ini_section(config, "default"));
    }
    profile.credentials = ini_section(aws_file_text("AWS_SHARED_CREDENTIALS_FILE", "credentials"), profile.name);
    if (profile.name != "default" && profile.config.empty() && profile.credentials.empty()) {
        throw Error(
            fmt::format("the AWS profile \"{}\" is in neither AWS's config file nor its credentials file.", name));
    }
    return profile;
}

CredentialSource aws_keys_from_environment() {
    const Credential keys{http::secret_from("AWS_SECRET_ACCESS_KEY"), http::secret_from("AWS_ACCESS_KEY_ID"),
                          http::secret_from("AWS_SESSION_TOKEN")};
    return keys.key_id.empty() && keys.secret.empty() ? CredentialSource{}
                                                      : fixed_keys("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", keys);
}

CredentialSource aws_keys_from(const AwsProfile& profile) {
    const std::string origin = fmt::format("the AWS profile \"{}\"", profile.name);
    const std::string process = profile.value("credential_process");
    // Keys beside a role are only the means to assume it. Signing with them would act as someone else.
    for (const char* key : {"role_arn", "sso_session", "sso_start_url", "login_session"}) {
        if (!profile.value(key).empty() && (process.empty() || key == std::string_view("role_arn"))) {
            throw Error(
                fmt::format("{} has {}, which rolecall does not follow. Use a second profile, with credential_process "
                            "= aws configure export-credentials --profile {} --format process",
                            origin, key, profile.name));
        }
    }
    const bool has_own_keys = profile.credentials.contains("aws_access_key_id");
    if (!has_own_keys && !process.empty()) {
        return credential_command("the credential_process of " + origin, process, parse_process_output);
    }
    IniSection keys = has_own_keys ? profile.credentials : profile.config;
    if (!keys.contains("aws_access_key_id")) {
        return {};
    }
    return fixed_keys(origin, {keys["aws_secret_access_key"], keys["aws_access_key_id"], keys["aws_session_token"]});
}

}  // namespace rolecall::claude
