// The JSON API. Its OpenAPI document is the routing table: a request is matched to an operation there, and its
// parameters and body are checked against that operation's schemas, before the function of that name is called.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/embedded.hpp"
#include "pipeline/linking/name_index.hpp"
#include "store/access_log.hpp"
#include "store/record_index.hpp"
#include "web/guard.hpp"
#include "web/http.hpp"

namespace rolecall::web {

class Uploads;

/// What all requests share.
struct Served {
    const Workspace& workspace;
    Uploads& uploads;
    RecordIndex& index;
    NameIndexes& names;

    /// The calling thread's own connections.
    Store& store() const;
    Reference& reference() const;
};

/// One request to one operation.
struct Call : Served {
    const Request& request;
    const Caller& caller;
    json::object parameters{};  ///< Of the path and the query, typed, with the defaults filled in.
    json::value body{};         ///< Its `reviewer` is the name that the caller's token allows.

    std::optional<std::string> text(std::string_view parameter) const;
    std::size_t number(std::string_view parameter) const;

    /// Notes that the caller is given these records.
    void log(Access access, std::span<const std::string> ids) const;
};

/// By operationId.
using Operations = std::map<std::string, Response (*)(const Call&)>;

Operations record_operations();
Operations audit_operations();
Operations document_operations();
Operations reference_operations();
Operations search_operations();
Operations trace_operations();
Operations upload_operations();

/// For a path that starts with "api".
Response answer_api(const Request& request, const Caller& caller, const Served& served);

}  // namespace rolecall::web

namespace rolecall {

/// The pages, and openapi.json.
EmbeddedFiles web_pages();

}  // namespace rolecall
