// A host's table under [hosts]: agent/models/data/hosts.toml, and the workspace's config over it.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agent/models/messages/model.hpp"
#include "base/http/url.hpp"

namespace rolecall::claude {

/// Where one model differs from the rest at its host.
struct HostedModel {
    std::optional<std::string> id{};
    std::optional<std::string> api_version{};
    std::optional<std::vector<Feature>> lacks{};
};

struct HostSettings {
    std::string name;
    std::string api_version{};
    bool batches = false;
    std::string id_prefix{};
    std::vector<Feature> lacks{};
    int regional_surcharge = 0;  ///< Per cent.
    std::map<std::string, HostedModel> models{};
    /// The keys that only this host has, such as its region.
    std::map<std::string, std::string, std::less<>> account{};

    HostedModel model(const std::string& id) const;
    std::string api_version_for(const Model& hosted) const {
        return model(hosted.id).api_version.value_or(api_version);
    }

    /// From the config, else the first of the variables that is set, else empty.
    std::string value(std::string_view key, std::initializer_list<const char*> variables = {}) const;

    /// The same, else `fallback`, for a value that goes into an address. Throws Error where it is missing or unfit.
    std::string identifier(std::string_view key, std::initializer_list<const char*> variables,
                           const std::string& fallback = {}) const;
};

/// Whether a cloud's credential may go there. It rules out the metadata services, which speak plain HTTP.
bool is_private_channel(const http::Url& url);

/// The address in the variable, else the usual one. Throws Error unless it is a private channel.
http::Url cloud_url_from(const char* variable, std::string_view usual);

}  // namespace rolecall::claude
