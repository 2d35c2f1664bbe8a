#include "mcp/rpc.hpp"

namespace rolecall::mcp {

json::value id_of(const json::value& message) {
    const json::value& id = json_at(message, "/id");
    return id.is_string() || id.is_int64() || id.is_uint64() ? id : json::value();
}

std::optional<Request> request_in(const json::value& message) {
    const auto* members = message.if_object();
    if (members == nullptr || string_at(message, "/jsonrpc") != "2.0") {
        throw ProtocolError(ErrorCode::invalid_request, R"(A message is an object with "jsonrpc": "2.0".)");
    }
    if (!members->contains("method") && (members->contains("result") || members->contains("error"))) {
        return std::nullopt;
    }
    if (!json_at(message, "/method").is_string()) {
        throw ProtocolError(ErrorCode::invalid_request, R"(A request names its "method" in a string.)");
    }
    if (!members->contains("id")) {
        return std::nullopt;
    }
    if (id_of(message).is_null()) {
        throw ProtocolError(ErrorCode::invalid_request, R"(An "id" is a string or an integer.)");
    }
    const json::value& params = json_at(message, "/params");
    if (!params.is_null() && !params.is_object()) {
        throw ProtocolError(ErrorCode::invalid_params, R"("params" must be an object.)");
    }
    return Request{string_at(message, "/method"), params.is_null() ? json::object() : params};
}

json::value cancelled_id(const json::value& message) {
    const bool cancels = string_at(message, "/method") == "notifications/cancelled" && id_of(message).is_null();
    return cancels ? json_at(message, "/params/requestId") : json::value();
}

json::value result_response(const json::value& id, json::object result) {
    return json::object{{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
}

json::value error_response(const json::value& id, const ProtocolError& error) {
    json::object body{{"code", static_cast<int>(error.code)}, {"message", error.what()}};
    if (!error.data.empty()) {
        body["data"] = error.data;
    }
    json::object response{{"jsonrpc", "2.0"}};
    if (!id.is_null()) {
        response["id"] = id;
    }
    response["error"] = std::move(body);
    return response;
}

}  // namespace rolecall::mcp
