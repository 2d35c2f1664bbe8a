#include "web/serve.hpp"

#include <fmt/core.h>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "cli/shared_options.hpp"

namespace rolecall::cli {
namespace {

constexpr std::size_t shortest_token = 16;
constexpr std::string_view token_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~";

/// Never from the command line, which other users of the machine can read.
std::optional<std::string> chosen_token() {
    std::string token(environment_variable("ROLECALL_TOKEN"));
    if (token.empty()) {
        return std::nullopt;
    }
    if (token.size() < shortest_token || token.find_first_not_of(token_letters) != std::string::npos) {
        throw Error(fmt::format(
            "ROLECALL_TOKEN needs {} or more letters, digits or any of \"-_.~\". Make one with `openssl rand -hex 24`.",
            shortest_token));
    }
    return token;
}

ExitStatus run_serve(const Arguments& arguments) {
    const auto chosen = chosen_token();
    web::ServeOptions options{.token = chosen.value_or(random_hex(24)),
                              .allowed_hosts = arguments.list("--allow-host"),
                              .most_upload_bytes = arguments.number("--max-upload").value_or(200) * 1'000'000ULL,
                              .batch = batch_options(arguments)};
    auto& server = options.server;
    server.host = arguments.text("--host").value_or(server.host);
    server.port = arguments.number("--port", {.least = 0, .most = 65535}).value_or(server.port);
    server.idle_timeout =
        std::chrono::seconds(arguments.number("--idle-timeout").value_or(server.idle_timeout.count()));

    const Workspace workspace = arguments.workspace();
    web::serve(workspace, options, [&](const web::Server& listening) {
        tell(fmt::format("Serving {} until Ctrl-C. Open:\n", workspace.root().string()));
        // A token that outlives this run stays out of the logs.
        print(fmt::format("http://{}/?token={}\n", listening.authority(), chosen ? "$ROLECALL_TOKEN" : options.token));
        if (!listening.is_loopback()) {
            tell("Other machines can connect, and nothing is encrypted: put a TLS proxy in front.\n");
        }
    });
    return ExitStatus::done;
}

const Listed serve_command({
    .name = "serve",
    .summary = "Upload, search, review and export in a browser, or through a JSON API",
    .options = with_batch_options({
        {"--port", "The port to listen on (default: 8720), or 0 for any that is free", "N"},
        {"--host", "The address to listen on (default: 127.0.0.1)", "ADDRESS"},
        {.name = "--allow-host", .help = "Another host name that clients may use", .value = "NAME", .many = true},
        {"--max-upload", "The largest file or archive to take (default: 200)", "MB"},
        {"--idle-timeout", "Close a connection that is idle for this long (default: 30)", "SECONDS"},
    }),
    .examples = {"rolecall serve", "rolecall serve --model claude --budget 5",
                 "ROLECALL_TOKEN=$(cat token) rolecall serve --allow-host cvs.example.com"},
    .run = run_serve,
});

}  // namespace
}  // namespace rolecall::cli
