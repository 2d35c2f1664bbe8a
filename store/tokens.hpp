// Reviewers' own tokens for `rolecall serve`. The workspace keeps only their hashes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace rolecall {

/// Stands in the logs for whoever uses the token that the server was started with.
inline constexpr std::string_view server_token_name = "server's token";

struct ReviewerToken {
    std::string digest;  ///< The SHA-256 of the token.
    std::string name{};
    bool is_read_only = false;
    std::string created_at{};
    Text revoked_at{};
};

/// Gives the token, which cannot be had again. Throws Error for a name that is unfit or has a token in use.
std::string add_token(Store& store, std::string_view name, bool is_read_only);

/// Throws Error where nobody of that name has one in use.
void revoke_token(Store& store, std::string_view name);

/// Oldest first, the revoked too.
std::vector<ReviewerToken> reviewer_tokens(Store& store);

}  // namespace rolecall
