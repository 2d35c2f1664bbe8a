#include "store/exports/postgres/connection.hpp"

#include <fmt/core.h>
#include <libpq-fe.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "base/error.hpp"
#include "base/http/url.hpp"
#include "base/text.hpp"

namespace rolecall::postgres {
namespace {

using Options = std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>;

Options options_in(const std::string& url) {
    return {PQconninfoParse(url.c_str(), nullptr), PQconninfoFree};
}

std::optional<std::string> option_named(const Options& options, std::string_view name) {
    for (const auto* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (option->keyword == name && option->val != nullptr) {
            return option->val;
        }
    }
    return std::nullopt;
}

/// libpq quotes a URL that it cannot parse. It also takes the rest of a password with a bare @ or / in it for the
/// host, the port or the database, which it would then look up and print. So it is given no such URL.
bool is_plainly_written(const std::string& url) {
    static const RE2 plain(R"(postgres(?:ql)?://(?:[^@/?]*@)?(?:(?:\[[^\]@/]*\]|[^@/?:,\[]*)(?::\d+)?,?)*)"
                           R"((?:/[^@?]*)?(?:\?[^@]*)?)",
                           RE2::Latin1);
    return options_in(url) && RE2::FullMatch(url, plain);
}

std::string result_field(const PGresult* result, int field) {
    const char* text = PQresultErrorField(result, field);
    return text != nullptr ? text : "";
}

}  // namespace

bool is_on_this_machine(const std::string& url) {
    const Options given = options_in(url);
    const Options usual(PQconndefaults(), PQconninfoFree);
    const auto is_local = [](std::string_view host) {
        return host.empty() || host.starts_with('/') || host.starts_with('@') || http::is_loopback(host);
    };
    const auto are_local = [&](std::string_view option) {
        const auto hosts = option_named(given, option).value_or(option_named(usual, option).value_or(""));
        return std::ranges::all_of(split(hosts, ','), is_local);
    };
    return !option_named(given, "service") && are_local("host") && are_local("hostaddr");
}

void Connection::Release::operator()(pg_conn* connection) const {
    PQfinish(connection);
}

void Connection::Release::operator()(pg_result* result) const {
    PQclear(result);
}

Connection::Connection(const std::string& url) {
    if (!is_plainly_written(url)) {
        throw Error(
            "--to takes a URL such as postgresql://user@host:5432/database?sslmode=verify-full. In a name or password, "
            "write @ as %40, / as %2F, ? as %3F, & as %26 and % as %25; or give the password in PGPASSWORD.");
    }
    // What the URL says overrides what comes before it here, and not what comes after.
    const char* timeout = std::getenv("PGCONNECT_TIMEOUT") == nullptr ? "15" : "";
    const auto names = std::to_array<const char*>({"fallback_application_name", "connect_timeout", "keepalives_idle",
                                                   "tcp_user_timeout", "dbname", "client_encoding", nullptr});
    const auto values = std::to_array<const char*>({"rolecall", timeout, "30", "120000", url.c_str(), "UTF8", nullptr});
    connection_.reset(PQconnectdbParams(names.data(), values.data(), 1));
    pg_conn* connection = connection_.get();
    if (PQstatus(connection) != CONNECTION_OK) {
        throw Error(fmt::format("cannot connect to PostgreSQL: {}", collapse_spaces(PQerrorMessage(connection))));
    }
    address_ =
        valid_utf8(fmt::format("postgresql://{}:{}/{}", PQhost(connection), PQport(connection), PQdb(connection)));
    PQsetNoticeProcessor(connection, [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
}

Connection::Result Connection::checked(pg_result* answer) const {
    Result result(answer);
    if (const auto status = PQresultStatus(answer); status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) {
        return result;
    }
    // The detail is left out: it may quote a row.
    const std::string message = result_field(answer, PG_DIAG_MESSAGE_PRIMARY);
    const std::string state = result_field(answer, PG_DIAG_SQLSTATE);
    // Classes 08, 40, 53 and 57: the connection, a deadlock, resources, and a shutdown or time limit.
    if (state.empty() || PQstatus(connection_.get()) != CONNECTION_OK || RE2::PartialMatch(state, "^(08|40|53|57)")) {
        throw RunStopped(fmt::format("the export to {} broke off ({}). No record is half written; run it again.",
                                     address_, message.empty() ? "the connection was lost" : message));
    }
    throw Error(fmt::format("{} refused the export: {}. No record is half written.", address_, message));
}

void Connection::run(const std::string& sql) {
    checked(PQexec(connection_.get(), sql.c_str()));
}

std::string Connection::query(const std::string& sql, std::initializer_list<const char*> parameters) {
    const Result result = checked(PQexecParams(connection_.get(), sql.c_str(), static_cast<int>(parameters.size()),
                                               nullptr, parameters.begin(), nullptr, nullptr, 0));
    return PQntuples(result.get()) > 0 ? PQgetvalue(result.get(), 0, 0) : "";
}

std::string Connection::quoted_name(const std::string& name) {
    return query("SELECT quote_ident($1)", {name.c_str()});
}

}  // namespace rolecall::postgres
