// Credentials that a command of the user's prints. It runs in a shell, with rolecall's environment and no terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agent/models/hosts/credentials.hpp"

namespace rolecall::claude {

/// Empty where the output holds none.
using CredentialParser = std::optional<Credential> (*)(std::string_view output, http::SystemTime now);

CredentialSource credential_command(const std::string& origin, const std::string& command, CredentialParser parse);

/// For a command that prints a bearer token and nothing else.
CredentialSource token_command(const std::string& command);

}  // namespace rolecall::claude
