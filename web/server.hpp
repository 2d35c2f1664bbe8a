// An HTTP/1.1 server with a thread for each connection: a handler may block on SQLite, a page image or an upload,
// and holds up no one else.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "web/http.hpp"

namespace rolecall::web {

struct ServerOptions {
    std::string host = "127.0.0.1";
    int port = 8720;  ///< 0 for any that is free.
    /// For a request's whole head, and then for each further read or write.
    std::chrono::seconds idle_timeout{30};
    Fields headers{};  ///< Sent with every response.
};

/// Called on several threads at once. May throw an HttpError.
using Handler = std::function<Response(const Request&)>;

class Server {
public:
    /// Listens at once. Throws Error where it cannot.
    explicit Server(ServerOptions options);
    ~Server();

    /// As a URL has it: "127.0.0.1:8720", "[::1]:8720".
    std::string authority() const;
    bool is_loopback() const;

    /// Serves until SIGINT or SIGTERM. It then calls `stopping`, which must release any handler that waits.
    void run(const Handler& handler, const std::function<void()>& stopping);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall::web
