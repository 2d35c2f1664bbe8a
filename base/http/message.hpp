// HTTP requests and what comes of them, as plain values.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>

#include "base/http/url.hpp"

namespace rolecall::http {

/// By lower-case name.
using Headers = std::map<std::string, std::string, std::less<>>;

struct Request {
    std::string_view method;
    Url url;
    Headers headers{};
    std::string_view body{};
    std::chrono::milliseconds timeout = std::chrono::minutes(10);
};

struct Response {
    int status = 0;
    Headers headers{};
    std::string body{};

    /// Empty where it is missing.
    std::string header(std::string_view name) const {
        const auto found = headers.find(name);
        return found == headers.end() ? std::string() : found->second;
    }
};

enum class Fault {
    unreachable,  ///< Nothing was sent.
    barred,       ///< Nothing was sent, and asking again will not help: a bad certificate, or a proxy that says no.
    lost,         ///< No whole answer came, though the request may have been served.
};

struct Failure {
    Fault fault{};
    std::string message;
};

using Outcome = std::variant<Response, Failure>;

}  // namespace rolecall::http
