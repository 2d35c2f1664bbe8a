// The workspace's config.toml, over the built-in files of models and hosts. docs/configuration.md describes each key.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "agent/models/api.hpp"
#include "agent/models/messages/model.hpp"
#include "pipeline/services.hpp"
#include "tools/enrichment/people_data_labs.hpp"

namespace rolecall {

/// Bounds that hold for an option and for its key.
inline constexpr int most_concurrency = 10'000;
inline constexpr double most_dollars = 1e9;

struct Config {
    bool offline = false;
    ServiceRequest usual{};          ///< Stands in for options that are not on the command line.
    std::string host = "anthropic";  ///< One of `hosts`.
    std::string first_model = "claude-haiku-5-5";
    std::string second_model = "claude-sonnet-5-6";  ///< Empty for none.
    std::string effort{};
    claude::Timeouts timeouts{};
    ProviderTerms provider{};
    std::map<std::string, claude::Model> models{};
    std::map<std::string, claude::HostSettings> hosts{};
    std::vector<CustomField> fields{};  ///< In order of name.
};

/// The file need not exist. Throws an Error that names the line, for an unknown key too: a misspelt `offline` must not
/// go unnoticed.
Config read_config(const std::filesystem::path& file);

/// The command line, then the config; and with `offline`, nothing that would leave the machine.
ServiceRequest settle_request(ServiceRequest typed, const Config& config);

}  // namespace rolecall
