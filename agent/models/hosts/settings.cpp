#include "agent/models/hosts/settings.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/http/environment.hpp"
#include "base/text.hpp"

namespace rolecall::claude {

HostedModel HostSettings::model(const std::string& id) const {
    const auto found = models.find(id);
    return found != models.end() ? found->second : HostedModel{};
}

std::string HostSettings::value(std::string_view key, std::initializer_list<const char*> variables) const {
    if (const auto found = account.find(key); found != account.end()) {
        return found->second;
    }
    for (const char* variable : variables) {
        if (const auto text = trim(environment_variable(variable)); !text.empty()) {
            return std::string(text);
        }
    }
    return {};
}

std::string HostSettings::identifier(std::string_view key, std::initializer_list<const char*> variables,
                                     const std::string& fallback) const {
    const std::string given = value(key, variables);
    std::string text = given.empty() ? fallback : given;
    // Only a Google project that is scoped by a domain has a dot and a colon.
    if (!RE2::FullMatch(text, key == "project" ? "[a-z0-9][a-z0-9.:-]*" : "[a-z0-9][a-z0-9-]*")) {
        throw Error(
            fmt::format("the host {0} needs its {1}{2}. Give {1} under [hosts.{0}] in config.toml{3}{4}. See "
                        "docs/hosts.md.",
                        name, key, text.empty() ? "" : " as an id of small letters, digits and hyphens",
                        std::empty(variables) ? "" : ", or set ", std::empty(variables) ? "" : *variables.begin()));
    }
    return text;
}

bool is_private_channel(const http::Url& url) {
    return url.tls || http::is_loopback(url.host);
}

http::Url cloud_url_from(const char* variable, std::string_view usual) {
    http::Url url = http::base_url_from(variable, usual);
    if (!is_private_channel(url)) {
        throw Error(fmt::format("{} must be an https address, unless it is on this machine.", variable));
    }
    return url;
}

}  // namespace rolecall::claude
