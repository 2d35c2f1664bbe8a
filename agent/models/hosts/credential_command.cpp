#include "agent/models/hosts/credential_command.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <future>

#include "base/text.hpp"
#include "documents/process.hpp"

namespace rolecall::claude {
namespace {

Launch shell_launch(const std::string& command, const Halt& halt) {
    // The last line keeps the shell, and so the pipe, open until the command's status is known.
    Launch launch{
        .arguments = {"/bin/sh", "-c", command + "\nexit"}, .deadline = std::chrono::minutes(1), .stop = halt.token()};
    for (char* const* entry = environ; *entry != nullptr; ++entry) {
        launch.environment.emplace_back(*entry);
    }
    return launch;
}

CredentialOutcome outcome_of(const Exit& exit, const std::string& origin, CredentialParser parse) {
    std::string problem = "printed something other than a credential";
    if (exit.late) {
        problem = "did not end within a minute";
    } else if (exit.status != 0) {
        problem = fmt::format("failed with status {}", exit.status < 0 ? 128 + exit.signal : exit.status);
    } else if (const auto found = parse(exit.output, std::chrono::system_clock::now());
               found && is_well_formed(*found)) {
        return *found;
    }
    return http::Failure{http::Fault::barred, fmt::format("{} {}. Run it in a shell to see why", origin, problem)};
}

struct CredentialCommand {
    std::string origin;
    std::string command;
    CredentialParser parse;

    Task<CredentialOutcome> operator()(http::Client& /*client*/, const Halt& halt) const {
        // On a thread of its own, so that replies are read meanwhile.
        auto running = std::async(std::launch::async, run_process, shell_launch(command, halt));
        while (running.wait_for(Milliseconds(0)) != std::future_status::ready) {
            co_await sleep_until(Clock::now() + Milliseconds(10), halt);
        }
        halt.throw_if_stopped();
        try {
            co_return outcome_of(running.get(), origin, parse);
        } catch (const std::system_error& error) {
            co_return http::Failure{http::Fault::unreachable,
                                    fmt::format("cannot run {}: {}", origin, error.code().message())};
        }
    }
};

/// Such a command does not say how long its token lives, and may print one that it has kept for most of an hour.
std::optional<Credential> parse_printed_token(std::string_view output, http::SystemTime now) {
    return Credential{.secret = std::string(trim(output)), .expires = now + std::chrono::minutes(6)};
}

}  // namespace

CredentialSource credential_command(const std::string& origin, const std::string& command, CredentialParser parse) {
    return {.origin = origin, .fetch = CredentialCommand{origin, command, parse}};
}

CredentialSource token_command(const std::string& command) {
    return credential_command("the token_command of config.toml", command, parse_printed_token);
}

}  // namespace rolecall::claude
