#include "web/api.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/version.hpp"
#include "search/search.hpp"
#include "tools/schema.hpp"

namespace rolecall::web {
namespace {

constexpr std::uint64_t longest_json_bytes = 1'000'000;

const json::value& openapi() {
    static const json::value document = [] {
        auto parsed = parse_json(embedded_file(web_pages(), "openapi.json")).value();
        parsed.at("info").at("version") = program_version();
        return parsed;
    }();
    return document;
}

const json::value& resolved(const json::value& part) {
    const auto target = string_at(part, "/$ref");
    return target.empty() ? part : json_at(openapi(), target.substr(1));
}

/// The values of a template's {parameters}, if the path fits it.
std::optional<Fields> match(std::string_view path_template, const std::vector<std::string>& path) {
    const auto parts = split(path_template.substr(1), '/');
    if (parts.size() != path.size()) {
        return std::nullopt;
    }
    Fields values;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (const auto part = parts[index]; part.starts_with('{')) {
            values.emplace(part.substr(1, part.size() - 2), path[index]);
        } else if (part != path[index]) {
            return std::nullopt;
        }
    }
    return values;
}

void require_fit(const json::value& schema, const json::value& input) {
    if (const auto faults = schema_faults(schema, input); !faults.empty()) {
        throw HttpError(400, "bad_request", fmt::format("{} See /api/openapi.json.", fmt::join(faults, " ")));
    }
}

json::object parameters_of(const json::value& operation, const Fields& given) {
    json::object values;
    json::object schemas;
    json::array required;
    for (const auto& entry : array_at(operation, "/parameters")) {
        const auto& parameter = resolved(entry);
        const auto name = string_at(parameter, "/name");
        const auto& schema = schemas[name] = json_at(parameter, "/schema");
        if (const auto& fallback = json_at(schema, "/default"); !fallback.is_null()) {
            values[name] = fallback;
        }
        if (json_at(parameter, "/required") == true) {
            required.emplace_back(name);
        }
    }
    for (const auto& [name, text] : given) {
        const bool is_text = !schemas.contains(name) || string_at(schemas[name], "/type") == "string";
        values[name] = is_text ? json::value(text) : parse_json(text).value_or(json::value(text));
    }
    require_fit(json::object{{"properties", schemas}, {"required", required}, {"additionalProperties", false}}, values);
    return values;
}

/// Null for an operation that takes no JSON.
json::value body_of(const json::value& operation, const Request& request) {
    const auto& schema = resolved(json_at(operation, "/requestBody/content/application~1json/schema"));
    if (schema.is_null()) {
        return nullptr;
    }
    std::string text;
    request.read_body(longest_json_bytes, [&](std::string_view bytes) { text += bytes; });
    // PowerShell and Notepad write a byte-order mark.
    auto body = parse_json(text.starts_with("\uFEFF") ? text.substr(3) : text);
    if (!body) {
        throw HttpError(400, "bad_request", "The body is not JSON in UTF-8.");
    }
    require_fit(schema, *body);
    return std::move(*body);
}

Response get_caller(const Call& call) {
    const Caller& caller = call.caller;
    return json_response(json::object{{"name", or_null(caller.has_own_token ? Text(caller.name) : Text())},
                                      {"read_only", caller.is_read_only}});
}

/// Whatever lies below a record's address shows some of it.
void log_record_access(const Call& call, std::string_view path) {
    if (path.starts_with("/api/records/{id}")) {
        call.log(path.ends_with("/original") ? Access::download : Access::view, std::vector{call.text("id").value()});
    }
}

const Operations& operations() {
    static const Operations all = [] {
        Operations found{{"describe_api", [](const Call& /*call*/) { return json_response(openapi()); }},
                         {"get_caller", get_caller}};
        for (auto* of_file : {record_operations, audit_operations, document_operations, reference_operations,
                              search_operations, trace_operations, upload_operations}) {
            found.merge(of_file());
        }
        return found;
    }();
    return all;
}

}  // namespace

std::optional<std::string> Call::text(std::string_view parameter) const {
    const auto* value = parameters.if_contains(parameter);
    return value != nullptr && !value->as_string().empty() ? Text(value->as_string()) : std::nullopt;
}

std::size_t Call::number(std::string_view parameter) const {
    return parameters.at(parameter).to_number<std::size_t>();
}

void Call::log(Access access, std::span<const std::string> ids) const {
    log_access(store(), ids, caller.name, access);
}

Store& Served::store() const {
    thread_local Store own(workspace);
    return own;
}

Reference& Served::reference() const {
    thread_local Reference own(workspace.reference_file());
    return own;
}

Response answer_api(const Request& request, const Caller& caller, const Served& served) {
    for (const auto& path : openapi().at("paths").as_object()) {
        auto given = match(path.key(), request.path);
        if (!given) {
            continue;
        }
        const auto* operation = path.value().as_object().if_contains(fold(request.method));
        if (operation == nullptr) {
            throw HttpError(405, "wrong_method", fmt::format("This address does not take {}.", request.method));
        }
        if (caller.is_read_only && request.method != "GET" && json_at(*operation, "/x-read-only") != true) {
            throw HttpError(403, "read_only", "Your token is read-only, so nothing was changed.");
        }
        given->insert(request.query.begin(), request.query.end());
        Call call{served, request, caller, parameters_of(*operation, *given), body_of(*operation, request)};
        if (auto* members = call.body.if_object()) {
            (*members)["reviewer"] = logged_name(caller, string_at(call.body, "/reviewer"));
        }
        try {
            Response response = operations().at(string_at(*operation, "/operationId"))(call);
            log_record_access(call, path.key());
            return response;
        } catch (const search::BadRequest& refused) {
            throw HttpError(400, "bad_request", refused.what());
        }
    }
    throw HttpError(404, "not_found", "The API has no such address. /api/openapi.json lists them.");
}

}  // namespace rolecall::web
