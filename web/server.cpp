#include "web/server.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/url/parse.hpp>
#include <future>
#include <limits>
#include <list>
#include <sstream>
#include <stop_token>

#include "base/error.hpp"
#include "base/text.hpp"

namespace rolecall::web {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using Parser = http::request_parser<http::buffer_body>;

/// Each takes up to nine descriptors, of the usual 1024.
constexpr std::size_t most_connections = 96;
constexpr std::size_t chunk_bytes = 1 << 16;
constexpr std::uint32_t longest_head_bytes = 32'768;
constexpr std::chrono::seconds longest_linger{2};

Request request_of(const Parser::value_type& head) {
    const auto target = boost::urls::parse_origin_form(head.target());
    if (!target) {
        throw HttpError(400, "bad_request", "The address is not well formed: percent-encode its parameters.");
    }
    Request request{.method = std::string(head.method_string())};
    for (const auto& segment : target->segments()) {
        request.path.push_back(valid_utf8(segment));
    }
    for (const auto& parameter : target->encoded_params()) {
        boost::urls::encoding_opts as_in_forms;
        as_in_forms.space_as_plus = true;
        request.query[valid_utf8(parameter.key.decode())] = valid_utf8(parameter.value.decode(as_in_forms));
    }
    for (const auto& header : head) {
        auto& value = request.headers[boost::to_lower_copy(std::string(header.name_string()))];
        value += (value.empty() ? "" : ", ") + std::string(header.value());
    }
    return request;
}

/// Its own io_context lets plain blocking code give each step a deadline.
class Connection {
public:
    explicit Connection(const ServerOptions& options) : options_(options) { buffer_.reserve(chunk_bytes); }

    tcp::socket& socket() { return socket_; }

    void serve(const Handler& handler, const std::stop_token& stop) {
        // A response under way is still sent.
        const std::stop_callback hang_up(stop, [handle = socket_.native_handle()] { shutdown(handle, SHUT_RD); });
        while (!stop.stop_requested() && answer_one(handler)) {
        }
        linger();
    }

private:
    using Done = std::function<void(error_code, std::size_t)>;

    error_code wait_for(const std::function<void(Done)>& start, std::chrono::steady_clock::duration timeout) {
        error_code result;
        start([&](error_code error, std::size_t /*bytes*/) { result = error; });
        io_.restart();
        io_.run_for(timeout);
        if (!io_.stopped()) {
            shutdown(socket_.native_handle(), SHUT_RDWR);
            socket_.cancel();
            io_.run();
            return asio::error::timed_out;
        }
        return result == http::error::need_buffer ? error_code() : result;
    }

    /// Whether the connection may take another.
    bool answer_one(const Handler& handler) {
        Parser parser;
        parser.header_limit(longest_head_bytes);
        parser.body_limit(std::numeric_limits<std::uint64_t>::max());
        const auto error =
            wait_for([&](Done done) { http::async_read_header(socket_, buffer_, parser, std::move(done)); },
                     options_.idle_timeout);
        if (error && !parser.got_some()) {
            return false;
        }
        Response response;
        try {
            if (error) {
                throw HttpError(400, "bad_request",
                                fmt::format("This is no usable HTTP request: {}.", error.message()));
            }
            Request request = request_of(parser.get());
            request.read_body = [&](std::uint64_t limit, const BodySink& sink) { read_body(parser, limit, sink); };
            response = handler(request);
        } catch (const HttpError& refused) {
            response = refused.response();
        }
        // The response to HEAD would have no body, which closing makes harmless.
        const bool stays_open =
            !error && parser.is_done() && parser.keep_alive() && parser.get().method() != http::verb::head;
        return send(response, stays_open) && stays_open;
    }

    void read_body(Parser& parser, std::uint64_t limit, const BodySink& sink) {
        const auto require_within_limit = [&](std::uint64_t bytes) {
            if (bytes > limit) {
                throw HttpError(413, "too_large",
                                fmt::format("This is larger than the limit of {} MB.", limit / 1'000'000));
            }
        };
        require_within_limit(parser.content_length().value_or(0));
        if (boost::beast::iequals(parser.get()[http::field::expect], "100-continue")) {
            write("HTTP/1.1 100 Continue\r\n\r\n");
        }
        for (std::uint64_t total = 0; !parser.is_done();) {
            auto& body = parser.get().body();
            body.data = chunk_.data();
            body.size = chunk_.size();
            if (wait_for([&](Done done) { http::async_read_some(socket_, buffer_, parser, std::move(done)); },
                         options_.idle_timeout)) {
                throw HttpError(400, "bad_request", "The body was cut short. Send it again.");
            }
            const auto received = std::string_view(chunk_).substr(0, chunk_.size() - body.size);
            require_within_limit(total += received.size());
            sink(received);
        }
    }

    bool write(std::string_view bytes) {
        error_code error;
        for (; !error && !bytes.empty(); bytes.remove_prefix(std::min(bytes.size(), chunk_bytes))) {
            error = wait_for(
                [&](Done done) { asio::async_write(socket_, asio::buffer(bytes, chunk_bytes), std::move(done)); },
                options_.idle_timeout);
        }
        return !error;
    }

    bool send(const Response& response, bool stays_open) {
        http::response<http::empty_body> head(static_cast<http::status>(response.status), 11);
        for (const auto* headers : {&options_.headers, &response.headers}) {
            for (const auto& [name, value] : *headers) {
                head.set(name, value);
            }
        }
        head.keep_alive(stays_open);
        if (response.status != no_content) {
            head.set(http::field::content_type, response.content_type);
        }
        if (response.stream) {
            head.chunked(true);
        } else if (response.status != no_content) {
            head.content_length(response.body.size());
        }
        std::ostringstream text;
        text << head.base() << response.body;
        return write(text.view()) && (!response.stream || send_chunks(response));
    }

    bool send_chunks(const Response& response) {
        std::string pending;
        const auto flush = [&] {
            if (!write(fmt::format("{:x}\r\n{}\r\n", pending.size(), pending))) {
                throw Error("the client has gone");
            }
            pending.clear();
        };
        try {
            response.stream([&](std::string_view bytes) {
                pending += bytes;
                if (pending.size() >= chunk_bytes) {
                    flush();
                }
            });
            if (!pending.empty()) {
                flush();
            }
            flush();  // An empty chunk says that the body is whole.
            return true;
        } catch (const std::exception& error) {
            fmt::print(stderr, "rolecall: a download was cut off: {}\n", printable(error.what()));
            return false;
        }
    }

    /// Closing with unread bytes would reset the connection, and the client might never see why it was refused.
    void linger() {
        error_code error;
        error = socket_.shutdown(tcp::socket::shutdown_send, error);
        const auto deadline = std::chrono::steady_clock::now() + longest_linger;
        while (!error && std::chrono::steady_clock::now() < deadline) {
            error = wait_for([&](Done done) { socket_.async_read_some(asio::buffer(chunk_), std::move(done)); },
                             longest_linger);
        }
    }

    const ServerOptions& options_;
    asio::io_context io_;
    tcp::socket socket_{io_};
    boost::beast::flat_buffer buffer_;
    std::string chunk_ = std::string(chunk_bytes, '\0');
};

}  // namespace

struct Server::State {
    /// Takes the connection that is waiting, or drops it when there are too many.
    void accept(const Handler& handler) {
        std::erase_if(connections, [](auto& served) {
            return served.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        auto connection = std::make_unique<Connection>(options);
        acceptor.accept(connection->socket());
        if (connections.size() >= most_connections) {
            return;
        }
        fcntl(connection->socket().native_handle(), F_SETFD, FD_CLOEXEC);
        connection->socket().set_option(tcp::no_delay(true));
        connections.push_back(std::async(
            std::launch::async, [&](std::unique_ptr<Connection> own) { own->serve(handler, stop.get_token()); },
            std::move(connection)));
    }

    ServerOptions options;
    asio::io_context io;
    asio::signal_set signals{io, SIGINT, SIGTERM};
    tcp::acceptor acceptor{io};
    std::stop_source stop;
    std::list<std::future<void>> connections;
};

Server::Server(ServerOptions options) : state_(std::make_unique<State>()) {
    state_->options = std::move(options);
    const auto& [host, port, idle_timeout, headers] = state_->options;
    error_code error;
    const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
    if (error || port > std::numeric_limits<asio::ip::port_type>::max()) {
        throw Error(
            fmt::format("cannot listen on {}, port {}: give an IP address, and a port below 65536.", host, port));
    }
    try {
        state_->acceptor = tcp::acceptor(state_->io, {address, static_cast<asio::ip::port_type>(port)});
    } catch (const boost::system::system_error& failure) {
        throw Error(fmt::format("cannot listen on {}, port {}: {}. Choose another --port or --host.", host, port,
                                failure.code().message()));
    }
    state_->acceptor.non_blocking(true);
    fcntl(state_->acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
}

Server::~Server() = default;

std::string Server::authority() const {
    std::ostringstream text;
    text << state_->acceptor.local_endpoint();
    return text.str();
}

bool Server::is_loopback() const {
    return state_->acceptor.local_endpoint().address().is_loopback();
}

void Server::run(const Handler& handler, const std::function<void()>& stopping) {
    State& state = *state_;
    state.signals.async_wait([&](error_code /*error*/, int /*signal*/) { state.stop.request_stop(); });
    while (!state.stop.stop_requested()) {
        state.acceptor.async_wait(tcp::acceptor::wait_read, [](error_code /*error*/) {});
        state.io.run_one();
        try {
            state.accept(handler);
        } catch (const std::runtime_error&) {
            // No one was waiting after all, or threads or descriptors ran out, which idle connections give back.
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    }
    state.signals.clear();  // A second interrupt ends the program at once.
    state.acceptor.close();
    stopping();
    state.connections.clear();
}

}  // namespace rolecall::web
