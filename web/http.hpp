// Requests and responses as plain values, so that only server.cpp knows Beast.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace rolecall::web {

using Fields = std::map<std::string, std::string, std::less<>>;

/// Empty where there is no such field.
std::string field(const Fields& fields, std::string_view name);

using BodySink = std::function<void(std::string_view bytes)>;

struct Request {
    std::string method;
    std::vector<std::string> path{};  ///< Its segments, decoded.
    Fields query{};                   ///< Decoded, and valid UTF-8.
    Fields headers{};                 ///< By lower-case name.
    /// Nothing of a body is read until this is called, so a refused request costs no memory.
    /// Throws an HttpError for a body of more than `limit` bytes, or one that stalls.
    std::function<void(std::uint64_t limit, const BodySink& sink)> read_body{};
};

inline constexpr int no_content = 204;

struct Response {
    int status = 200;
    std::string content_type{};
    std::string body{};
    /// Writes a long body piece by piece. If it throws, the client sees a response that was cut off.
    std::function<void(const BodySink&)> stream{};
    Fields headers{};
};

Response json_response(const json::value& value, int status = 200);

/// Tells a browser to save the response under this name, and never to show it.
Response as_download(Response response, std::string_view file_name);

/// An answer other than the one asked for. The message says why, and what to do.
class HttpError : public std::runtime_error {
public:
    /// `details` are further members of the error object.
    HttpError(int status, std::string_view code, const std::string& message, json::object details = {});

    const Response& response() const { return response_; }

private:
    Response response_;
};

}  // namespace rolecall::web
