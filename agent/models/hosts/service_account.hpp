// A Google service account: its key signs a JWT, which is traded for an access token.
#pragma once

#include <filesystem>
#include <string>

#include "agent/models/hosts/credentials.hpp"

namespace rolecall::claude {

struct ServiceAccount {
    std::string email;
    std::string project;
    std::string key_id;
    std::string private_key;  ///< PEM.
    http::Url token_url;
};

/// Throws Error unless the file is a service account's, with a key that signs.
ServiceAccount read_service_account(const std::filesystem::path& file);

CredentialSource tokens_for(const ServiceAccount& account);

}  // namespace rolecall::claude
