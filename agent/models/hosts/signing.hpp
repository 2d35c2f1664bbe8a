// The signatures that the clouds ask for, by OpenSSL.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "agent/models/hosts/credentials.hpp"

namespace rolecall::claude {

/// AWS Signature Version 4, for an address without a query. The time is signed, so each retry is signed anew.
struct SigV4 {
    std::string region;
    std::string service;

    void operator()(http::Request& request, const Credential& credential, http::SystemTime now) const;
};

/// RSASSA-PKCS1-v1_5. Empty unless the PEM holds an RSA private key without a passphrase.
std::optional<std::string> rsa_sha256(const std::string& pem, std::string_view text);

}  // namespace rolecall::claude
