#include "mcp/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/version.hpp"
#include "mcp/cleaning.hpp"

namespace rolecall::mcp {
namespace {

// Versions are dates, so they compare as text.
constexpr std::string_view modern_version = "2026-07-28";
constexpr std::array<std::string_view, 4> legacy_versions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr std::string_view first_structured_version = "2025-06-18";
constexpr std::string_view version_with_batches = "2025-03-26";

constexpr std::size_t longest_batch = 100;

const json::value& meta_at(const json::value& params, std::string_view key) {
    return json_at(params, fmt::format("/_meta/io.modelcontextprotocol~1{}", key));
}

json::object server_info() {
    return {{"name", "rolecall"}, {"version", program_version()}};
}

json::object capabilities() {
    return {{"tools", json::object()}};
}

void check_modern_meta(const json::value& params) {
    const json::value& version = meta_at(params, "protocolVersion");
    if (version.is_string() && version.get_string() != modern_version) {
        throw ProtocolError(ErrorCode::unsupported_version, "Unsupported protocol version.",
                            {{"supported", json::array{modern_version}}, {"requested", version}});
    }
    if (!version.is_string() || !meta_at(params, "clientCapabilities").is_object()) {
        throw ProtocolError(ErrorCode::invalid_params,
                            "params._meta needs io.modelcontextprotocol/protocolVersion and "
                            "io.modelcontextprotocol/clientCapabilities, unless the client began with initialize.");
    }
}

}  // namespace

std::optional<json::value> Session::answer(const json::value& message) {
    const bool takes_batches = legacy_client_ && legacy_client_->version == version_with_batches;
    return takes_batches && message.is_array() ? answer_batch(message.get_array()) : answer_one(message);
}

std::optional<json::value> Session::answer_batch(const json::array& messages) {
    if (messages.empty() || messages.size() > longest_batch) {
        return error_response(
            nullptr, {ErrorCode::invalid_request, fmt::format("A batch has from 1 to {} messages.", longest_batch)});
    }
    json::array responses;
    for (const auto& message : messages) {
        if (auto response = answer_one(message)) {
            responses.push_back(std::move(*response));
        }
    }
    return responses.empty() ? std::nullopt : std::optional<json::value>(std::move(responses));
}

std::optional<json::value> Session::answer_one(const json::value& message) {
    const json::value id = id_of(message);
    try {
        const auto request = request_in(message);
        return request ? std::optional(result_response(id, result_of(*request))) : std::nullopt;
    } catch (const ProtocolError& error) {
        return error_response(id, error);
    } catch (const std::exception& error) {
        return error_response(id, {ErrorCode::internal_error, cleaned_text(error.what())});
    }
}

json::object Session::result_of(const Request& request) {
    if (request.method == "initialize") {
        return initialize(request.params);
    }
    if (request.method == "server/discover" || !meta_at(request.params, "protocolVersion").is_null()) {
        return modern_result(request);
    }
    if (request.method == "ping") {
        return {};
    }
    return legacy_client_ ? tools_result(request, *legacy_client_) : modern_result(request);
}

json::object Session::modern_result(const Request& request) {
    check_modern_meta(request.params);
    const Client client{std::string(modern_version), string_at(meta_at(request.params, "clientInfo"), "/name")};
    json::object result = request.method == "server/discover"
                              ? json::object{{"supportedVersions", json::array{modern_version}},
                                             {"capabilities", capabilities()},
                                             {"instructions", tools_->instructions()}}
                              : tools_result(request, client);
    if (request.method != "tools/call") {
        // The next start may offer other tools, and asking again costs nothing.
        result["ttlMs"] = 0;
        result["cacheScope"] = "private";
    }
    result["resultType"] = "complete";
    result["_meta"] = json::object{{"io.modelcontextprotocol/serverInfo", server_info()}};
    return result;
}

json::object Session::initialize(const json::value& params) {
    const std::string asked = string_at(params, "/protocolVersion");
    if (asked.empty()) {
        throw ProtocolError(ErrorCode::invalid_params, R"(initialize needs a "protocolVersion".)");
    }
    const std::string version(std::ranges::count(legacy_versions, asked) > 0 ? asked : legacy_versions.front());
    legacy_client_ = {version, string_at(params, "/clientInfo/name")};
    return {{"protocolVersion", version},
            {"capabilities", capabilities()},
            {"serverInfo", server_info()},
            {"instructions", tools_->instructions()}};
}

json::object Session::tools_result(const Request& request, const Client& client) {
    if (request.method == "tools/call") {
        return call_tool(request.params, client);
    }
    if (request.method != "tools/list") {
        throw ProtocolError(ErrorCode::method_not_found, "No such method. This server offers tools alone.");
    }
    if (!json_at(request.params, "/cursor").is_null()) {
        throw ProtocolError(ErrorCode::invalid_params, "No such cursor. The list of tools has one page.");
    }
    return {{"tools", tools_->definitions()}};
}

json::object Session::call_tool(const json::value& params, const Client& client) {
    const json::value& arguments = json_at(params, "/arguments");
    if (!json_at(params, "/name").is_string() || !(arguments.is_null() || arguments.is_object())) {
        throw ProtocolError(ErrorCode::invalid_params, R"(tools/call takes a "name", and an object of "arguments".)");
    }
    CallResult called =
        tools_->call(string_at(params, "/name"), arguments.is_null() ? json::object() : arguments, client.name);
    json::object result{{"isError", called.data.is_null()}};
    result["content"].emplace_array().emplace_back(json::object{{"type", "text"}, {"text", called.text}});
    if (!called.data.is_null() && client.version >= first_structured_version) {
        result["structuredContent"] = std::move(called.data);
    }
    return result;
}

}  // namespace rolecall::mcp
