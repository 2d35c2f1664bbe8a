// The messages of JSON-RPC 2.0, as the Model Context Protocol narrows it.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/json.hpp"

namespace rolecall::mcp {

enum class ErrorCode {
    parse_error = -32700,
    invalid_request = -32600,
    method_not_found = -32601,
    invalid_params = -32602,
    internal_error = -32603,
    unsupported_version = -32022,
};

class ProtocolError : public std::runtime_error {
public:
    ProtocolError(ErrorCode error_code, const std::string& message, json::object details = {})
        : std::runtime_error(message), code(error_code), data(std::move(details)) {}

    ErrorCode code;
    json::object data;
};

struct Request {
    std::string method;
    json::value params;  ///< Always an object.
};

/// Null unless it is a string or an integer.
json::value id_of(const json::value& message);

/// Empty for a notification or a response, which get no answer. Throws ProtocolError.
std::optional<Request> request_in(const json::value& message);

/// The id of the request that this message cancels, or null.
json::value cancelled_id(const json::value& message);

json::value result_response(const json::value& id, json::object result);

/// A null id is left out.
json::value error_response(const json::value& id, const ProtocolError& error);

}  // namespace rolecall::mcp
