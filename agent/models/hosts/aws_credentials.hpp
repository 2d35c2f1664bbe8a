// AWS access keys from the environment, a profile or its credential_process. The rest of AWS's chain is left out:
// rolecall never asks a container's or an instance's metadata service.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "agent/models/hosts/credentials.hpp"

namespace rolecall::claude {

/// By lower-case key.
using IniSection = std::map<std::string, std::string>;

/// As AWS's tools read it: comments take whole lines, and a line indented below a key belongs to that key.
IniSection ini_section(std::string_view text, std::string_view name);

struct AwsProfile {
    std::string name;
    IniSection config{};
    IniSection credentials{};

    /// Empty where neither file has it.
    std::string value(const std::string& key) const;
};

/// The one named, else "default". Throws Error where a named one is in neither file.
AwsProfile read_aws_profile(const std::string& name);

/// Each is not set where there are no keys, and throws Error where they are incomplete.
CredentialSource aws_keys_from_environment();
CredentialSource aws_keys_from(const AwsProfile& profile);

}  // namespace rolecall::claude
