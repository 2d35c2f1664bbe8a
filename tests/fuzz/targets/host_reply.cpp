// An HTTP reply, as each host of Claude and the enrichment provider judge it: a status, headers, a blank line, a body.
#include <charconv>
#include <cstdlib>

#include "agent/models/messages/message.hpp"
#include "agent/models/verdict.hpp"
#include "fuzz/target.hpp"
#include "tools/enrichment/provider_answer.hpp"

namespace rolecall::fuzz {
namespace {

/// Nothing is sent. The environment is emptied first, so that no real credential is read.
std::vector<claude::Host> every_host() {
    clearenv();
    setenv("HOME", scratch().c_str(), 1);
    std::vector<claude::Host> hosts;
    for (const auto& kind : claude::host_kinds()) {
        hosts.push_back(kind.make({.name = std::string(kind.name),
                                   .account = {{"region", "eu-west-1"}, {"project", "hr"}, {"resource", "hr"}}}));
    }
    return hosts;
}

/// As the client gives it, with headers in valid UTF-8.
http::Response response_in(std::string_view bytes) {
    const auto head = bytes.substr(0, bytes.find("\n\n"));
    std::uint16_t status = 0;
    std::from_chars(head.data(), head.data() + head.size(), status);
    http::Response response{.status = status, .body = std::string(bytes.substr(head.size()))};
    for (const auto line : split(head, '\n')) {
        if (const auto colon = line.find(':'); colon != std::string_view::npos) {
            response.headers.emplace(line.substr(0, colon), valid_utf8(trim(line.substr(colon + 1))));
        }
    }
    return response;
}

const Target host_reply_target([](std::string_view bytes) {
    static const auto hosts = every_host();
    const http::SystemTime now(std::chrono::hours(500'000));
    const http::Response response = response_in(bytes);
    for (const auto& host : hosts) {
        const auto verdict = claude::judge(response, claude::is_message, host, now);
        require(verdict.action == claude::Action::use ? response.status < 300 : !verdict.reason.empty());
        require(!verdict.delay || verdict.delay->count() > 0);
        require_sound(json::value(verdict.reason));
    }
    const ProviderAnswer answer = read_provider_answer(response, now);
    require(answer.wait <= std::chrono::minutes(2));
    require_sound(json::value(answer.reason));
});

}  // namespace
}  // namespace rolecall::fuzz
