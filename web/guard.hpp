// Who may ask. The workspace holds personal data, and a browser will send any web page's requests to a loopback port.
//
// The API takes the token only from the Authorization header, which no other site can make a browser send. The pages'
// own files cannot be fetched with a header, so they take a cookie. Browsers give cookies to every port of a host, so
// the cookie is a hash of the token, and opens nothing but those files.
#pragma once

#include <string>
#include <vector>

#include "web/http.hpp"

namespace rolecall::web {

class Guard {
public:
    /// `hosts` are the names that the server may be called by, besides those of loopback.
    Guard(std::string token, std::vector<std::string> hosts);

    /// Throws a Refusal unless the request names this server as its Host, and comes from no other origin.
    void require_own_origin(const Request& request) const;

    bool opens_api(const Request& request) const;
    bool opens_pages(const Request& request) const;

    /// The Set-Cookie value with which `opens_pages` holds from then on.
    std::string page_cookie() const;

private:
    std::string token_;
    std::string cookie_;
    std::vector<std::string> hosts_;
};

/// The headers that confine every response: no script, style or image but our own, no framing and no caching.
Fields security_headers();

}  // namespace rolecall::web
