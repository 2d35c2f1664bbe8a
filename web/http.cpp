#include "web/http.hpp"

#include <fmt/core.h>

#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>

#include "base/text.hpp"

namespace rolecall::web {

std::string field(const Fields& fields, std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? std::string() : found->second;
}

Response json_response(const json::value& value, int status) {
    return {status, "application/json", json_text(value) + '\n'};
}

Response as_download(Response response, std::string_view file_name) {
    response.headers["Content-Disposition"] =
        fmt::format("attachment; filename*=UTF-8''{}", boost::urls::encode(file_name, boost::urls::unreserved_chars));
    return response;
}

HttpError::HttpError(int status, std::string_view code, const std::string& message, json::object details)
    : std::runtime_error(message) {
    details["code"] = code;
    details["message"] = valid_utf8(message);
    response_ = json_response(json::object{{"error", std::move(details)}}, status);
    if (status == 401) {
        response_.headers["WWW-Authenticate"] = "Bearer";
    }
}

}  // namespace rolecall::web
