// Who may ask. The workspace holds personal data, and a browser will send any web page's requests to a loopback port.
//
// The API takes the token only from the Authorization header, which no other site can make a browser send. The pages'
// own files cannot be fetched with a header, so they take a cookie. Browsers give cookies to every port of a host, so
// the cookie is a hash of the token, and opens nothing but those files.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "store/tokens.hpp"
#include "web/http.hpp"

namespace rolecall::web {

/// Whose token a request bears.
struct Caller {
    std::string name{server_token_name};
    bool has_own_token = false;
    bool is_read_only = false;
    bool may_give_any_name = false;  ///< No reviewer has ever had a token, so there is nobody to pass for.
};

/// The reviewer that the history names, where a request says that it is `typed`.
std::string logged_name(const Caller& caller, const std::string& typed);

using ReviewerTokens = std::span<const ReviewerToken>;

class Guard {
public:
    /// `hosts` are the names that the server may be called by, besides those of loopback.
    Guard(std::string_view token, std::vector<std::string> hosts);

    /// Throws an HttpError unless the request names this server as its Host, and comes from no other origin.
    void require_own_origin(const Request& request) const;

    /// Empty where the request may not use the API.
    std::optional<Caller> caller_of(const Request& request, ReviewerTokens tokens) const;

    /// The Set-Cookie value that opens the pages from then on. Empty where the request may not have them.
    std::optional<std::string> page_cookie(const Request& request, ReviewerTokens tokens) const;

private:
    std::string digest_;  ///< Of the server's own token.
    std::vector<std::string> hosts_;
};

/// The headers that confine every response: no script, style or image but our own, no framing and no caching.
Fields security_headers();

}  // namespace rolecall::web
