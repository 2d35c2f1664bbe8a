// A connection to PostgreSQL through libpq. No message of its holds the password.
#pragma once

#include <initializer_list>
#include <memory>
#include <string>

struct pg_conn;
struct pg_result;

namespace rolecall::postgres {

/// Whether every server that the URL and libpq's settings name is a socket or a loopback address. It looks up no
/// name, and says no where the URL leaves that to a service file.
bool is_on_this_machine(const std::string& url);

/// Each call throws RunStopped where the connection is lost, and Error where the server refuses.
class Connection {
public:
    /// Throws Error where the URL is unclear or the server cannot be reached.
    explicit Connection(const std::string& url);

    /// "postgresql://host:port/database".
    const std::string& address() const { return address_; }

    /// Any number of statements.
    void run(const std::string& sql);
    /// One statement. Gives its first cell; empty for none or null.
    std::string query(const std::string& sql, std::initializer_list<const char*> parameters = {});

    std::string quoted_name(const std::string& name);

private:
    struct Release {
        void operator()(pg_conn* connection) const;
        void operator()(pg_result* result) const;
    };
    using Result = std::unique_ptr<pg_result, Release>;

    Result checked(pg_result* answer) const;

    std::unique_ptr<pg_conn, Release> connection_;
    std::string address_;
};

}  // namespace rolecall::postgres
