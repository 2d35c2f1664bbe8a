#include "base/http/client.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/version.hpp"

namespace rolecall::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace wire = beast::http;
using asio::use_awaitable;
using asio::ip::tcp;
using WireRequest = wire::request<wire::span_body<const char>>;
using WireResponse = wire::response<wire::string_body>;

constexpr Milliseconds connect_timeout = std::chrono::seconds(20);
/// Below the minute after which load balancers usually drop a silent connection.
constexpr Milliseconds idle_timeout = std::chrono::seconds(50);
constexpr std::uint64_t max_body_bytes = 256 << 20;

struct Connection {
    explicit Connection(const asio::any_io_executor& executor) : resolver(executor), plain(executor) {}

    tcp::resolver resolver;
    beast::tcp_stream plain;
    std::optional<asio::ssl::stream<beast::tcp_stream&>> tls;
    Clock::time_point idle_since;
};

/// An idle connection has something to read only when the other end has closed it.
bool is_usable(Connection& connection) {
    pollfd watched{.fd = connection.plain.socket().native_handle(), .events = POLLIN};
    return Clock::now() - connection.idle_since < idle_timeout && poll(&watched, 1, 0) == 0;
}

void introduce_to(const Url& proxy, WireRequest& message) {
    if (!proxy.credentials.empty()) {
        message.set(wire::field::proxy_authorization, "Basic " + to_base64(proxy.credentials));
    }
}

WireRequest to_wire(const Request& request, const Url* proxy) {
    WireRequest message;
    message.method_string(request.method);
    message.target(request.url.target);
    message.set(wire::field::host, host_of(request.url));
    message.set(wire::field::user_agent, fmt::format("rolecall/{}", program_version()));
    message.set(wire::field::accept_encoding, "identity");
    for (const auto& [name, value] : request.headers) {
        message.set(name, value);
    }
    if (proxy != nullptr && !request.url.tls) {
        message.target(fmt::format("http://{}{}", host_of(request.url), request.url.target));
        introduce_to(*proxy, message);
    }
    message.body() = {request.body.data(), request.body.size()};
    message.prepare_payload();
    return message;
}

Response from_wire(WireResponse& message) {
    Response response{.status = static_cast<int>(message.result_int()), .body = std::move(message.body())};
    for (const auto& field : message) {
        response.headers[fold(field.name_string())] = valid_utf8(field.value());
    }
    return response;
}

template <class Stream>
Task<WireResponse> round_trip(Stream& stream, const WireRequest& message) {
    // A server that refuses a large body says so and hangs up, so an answer is sought even when writing fails.
    boost::system::error_code unsent;
    co_await wire::async_write(stream, message, asio::redirect_error(use_awaitable, unsent));
    if (unsent == beast::error::timeout) {
        throw boost::system::system_error(unsent);
    }
    beast::flat_buffer buffer;
    while (true) {
        wire::response_parser<wire::string_body> parser;
        parser.body_limit(max_body_bytes);
        parser.header_limit(64 << 10);
        parser.skip(message.method() == wire::verb::connect);
        co_await wire::async_read(stream, buffer, parser, use_awaitable);
        if (parser.get().result_int() >= 200) {
            co_return parser.release();
        }
    }
}

Task<std::optional<Failure>> open_tunnel(Connection& connection, const Url& proxy, const Url& url) {
    WireRequest message(wire::verb::connect, authority_of(url), 11);
    message.set(wire::field::host, authority_of(url));
    introduce_to(proxy, message);
    const WireResponse answer = co_await round_trip(connection.plain, message);
    const unsigned status = answer.result_int();
    if (status < 300) {
        co_return std::nullopt;
    }
    co_return Failure{status == 403 || status == 407 ? Fault::barred : Fault::unreachable,
                      fmt::format("the proxy {} answered {} when asked for {}; check HTTPS_PROXY and NO_PROXY",
                                  authority_of(proxy), status, authority_of(url))};
}

Task<std::optional<Failure>> start_tls(Connection& connection, asio::ssl::context& context, const Url& url) {
    SSL* const session = connection.tls.emplace(connection.plain, context).native_handle();
    // Without the name, any certificate from a trusted authority would do.
    if (SSL_set1_host(session, url.host.c_str()) != 1) {
        throw boost::system::system_error(asio::error::invalid_argument);
    }
    boost::system::error_code is_a_name;
    asio::ip::make_address(url.host, is_a_name);
    if (is_a_name) {
        SSL_set_tlsext_host_name(session, url.host.c_str());
    }
    boost::system::error_code error;
    co_await connection.tls->async_handshake(asio::ssl::stream_base::client,
                                             asio::redirect_error(use_awaitable, error));
    if (const auto verdict = SSL_get_verify_result(session); verdict != X509_V_OK) {
        co_return Failure{Fault::barred,
                          fmt::format("the certificate of {} cannot be trusted ({}); for a company's own authority, "
                                      "set SSL_CERT_FILE",
                                      host_of(url), X509_verify_cert_error_string(verdict))};
    }
    if (error) {
        throw boost::system::system_error(error);
    }
    co_return std::nullopt;
}

}  // namespace

struct Client::State {
    std::optional<Proxy> proxy;
    const Halt* halt;
    std::optional<asio::ssl::context> tls_context{};
    std::map<std::pair<bool, std::string>, std::vector<std::unique_ptr<Connection>>> idle{};

    const Url* proxy_for(const Url& url) const { return proxy && goes_through(*proxy, url) ? &proxy->url : nullptr; }

    asio::ssl::context& verifying_context() {
        if (!tls_context) {
            tls_context.emplace(asio::ssl::context::tls_client);
            tls_context->set_default_verify_paths();
            tls_context->set_verify_mode(asio::ssl::verify_peer);
            SSL_CTX_set_min_proto_version(tls_context->native_handle(), TLS1_2_VERSION);
        }
        return *tls_context;
    }

    auto& idle_at(const Url& url) { return idle[{url.tls, authority_of(url)}]; }

    std::unique_ptr<Connection> connection_to(const Url& url, const asio::any_io_executor& executor) {
        for (auto& kept = idle_at(url); !kept.empty();) {
            auto connection = std::move(kept.back());
            kept.pop_back();
            if (is_usable(*connection)) {
                return connection;
            }
        }
        return std::make_unique<Connection>(executor);
    }

    Task<std::optional<Failure>> open(Connection& connection, const Request& request) {
        const Url* const via = proxy_for(request.url);
        const Url& peer = via != nullptr ? *via : request.url;
        const std::string port = std::to_string(peer.port);
        const auto addresses = co_await connection.resolver.async_resolve(peer.host, port, use_awaitable);
        halt->throw_if_stopped();
        connection.plain.expires_after(std::min(connect_timeout, request.timeout));
        co_await connection.plain.async_connect(addresses, use_awaitable);
        connection.plain.socket().set_option(tcp::no_delay(true));
        keep_probing(connection.plain.socket());
        std::optional<Failure> failure;
        if (request.url.tls && via != nullptr) {
            failure = co_await open_tunnel(connection, *via, request.url);
        }
        if (request.url.tls && !failure) {
            failure = co_await start_tls(connection, verifying_context(), request.url);
        }
        co_return failure;
    }

    /// A reply can take minutes, for which the line is silent. Probes keep routers from forgetting it, and find a
    /// dead peer within a minute where the system's own settings take two hours.
    static void keep_probing(tcp::socket& socket) {
        socket.set_option(tcp::socket::keep_alive(true));
        for (const auto& [option, value] : {std::pair(TCP_KEEPIDLE, 30), {TCP_KEEPINTVL, 10}, {TCP_KEEPCNT, 3}}) {
            setsockopt(socket.native_handle(), IPPROTO_TCP, option, &value, sizeof value);
        }
    }
};

Client::Client(std::optional<Proxy> proxy, const Halt& halt)
    : state_(std::make_unique<State>(State{std::move(proxy), &halt})) {}

Client::~Client() = default;

Task<Outcome> Client::send(const Request& request) {
    state_->halt->throw_if_stopped();
    const auto executor = co_await asio::this_coro::executor;
    auto connection = state_->connection_to(request.url, executor);
    const std::stop_callback on_stop(state_->halt->token(), [&connection] {
        connection->resolver.cancel();
        connection->plain.close();
    });
    const Url* const proxy = state_->proxy_for(request.url);
    Fault fault = Fault::unreachable;
    try {
        if (!connection->plain.socket().is_open()) {
            auto failure = co_await state_->open(*connection, request);
            if (failure) {
                co_return std::move(*failure);
            }
        }
        fault = Fault::lost;
        connection->plain.expires_after(request.timeout);
        const WireRequest message = to_wire(request, proxy);
        auto pending = connection->tls ? round_trip(*connection->tls, message) : round_trip(connection->plain, message);
        WireResponse answer = co_await std::move(pending);
        if (answer.keep_alive()) {
            connection->idle_since = Clock::now();
            state_->idle_at(request.url).push_back(std::move(connection));
        }
        co_return from_wire(answer);
    } catch (const boost::system::system_error& error) {
        state_->halt->throw_if_stopped();
        co_return Failure{fault,
                          fmt::format("{} {}{} ({})", fault == Fault::lost ? "no whole answer from" : "cannot reach",
                                      host_of(request.url), proxy != nullptr ? " through " + authority_of(*proxy) : "",
                                      error.code().message())};
    }
}

void Client::close_idle_connections() {
    state_->idle.clear();
}

}  // namespace rolecall::http
