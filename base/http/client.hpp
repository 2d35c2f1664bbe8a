// HTTP/1.1 with verified TLS, kept-alive connections and a proxy. It follows no redirect and sends nothing twice.
// Beast stays in the .cpp, as it is slow to compile.
#pragma once

#include <memory>
#include <optional>

#include "base/condition_variable.hpp"
#include "base/http/message.hpp"

namespace rolecall::http {

class Client {
public:
    /// Trusts the system's certificates, or those of SSL_CERT_FILE and SSL_CERT_DIR.
    Client(std::optional<Proxy> proxy, const Halt& halt);
    ~Client();

    /// Throws RunStopped, at once, when the run stops.
    Task<Outcome> send(const Request& request);

    void close_idle_connections();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall::http
