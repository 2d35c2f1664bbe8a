#include "agent/models/api.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>

#include "base/http/environment.hpp"

namespace rolecall::claude {

Endpoint endpoint_from_environment() {
    Endpoint endpoint{.base = http::base_url_from("ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
                      .headers = http::headers_from("ANTHROPIC_CUSTOM_HEADERS"),
                      .key = http::secret_from("ANTHROPIC_API_KEY")};
    if (!endpoint.key.empty()) {
        endpoint.headers.emplace("x-api-key", endpoint.key);
    } else if (endpoint.key = http::secret_from("ANTHROPIC_AUTH_TOKEN"); !endpoint.key.empty()) {
        endpoint.headers.emplace("authorization", "Bearer " + endpoint.key);
    }
    endpoint.headers.emplace("anthropic-version", "2026-10-21");
    endpoint.headers.emplace("content-type", "application/json");
    return endpoint;
}

Api::Api(Endpoint endpoint, int concurrency, Patience patience, http::Client& client, Halt& halt)
    : endpoint_(std::move(endpoint)),
      timeout_(patience.for_reply),
      client_(&client),
      halt_(&halt),
      pace_(concurrency, patience.for_outage),
      queue_(halt),
      watch_(halt) {}

Task<Attempt> Api::attempt(const Call& call) {
    for (auto now = Clock::now(); !pace_.may_send(now); now = Clock::now()) {
        stop_if_down();
        const auto pause_ends = now < pace_.paused_until() ? pace_.paused_until() : Clock::time_point::max();
        co_await queue_.wait(std::min(pause_ends, pace_.deadline()));
    }
    const http::Request request{call.method, call.url, endpoint_.headers, call.body, timeout_};
    const auto executor = co_await boost::asio::this_coro::executor;
    const Flight flight{Clock::now(), call.time_allowed, call.may_compile_schema};
    pace_.start(flight);
    if (!std::exchange(is_watched_, true)) {
        boost::asio::co_spawn(executor, watch_for_silence(), boost::asio::detached);
    }
    watch_.wake_all();
    http::Outcome outcome = co_await client_->send(request);
    const auto now = Clock::now();

    auto* response = std::get_if<http::Response>(&outcome);
    if (response != nullptr && (response->status >= 300 || !call.is_expected(response->body))) {
        response->body = http::without_secret(response->body, endpoint_.key);
    }
    Attempt attempt{.verdict = judge(outcome, call.is_expected, std::chrono::system_clock::now()),
                    .response = response != nullptr ? std::move(*response) : http::Response(),
                    .took = std::chrono::duration_cast<Milliseconds>(now - flight.sent)};
    pace_.finish(attempt.verdict, flight, now, http::draw_chance());
    if (attempt.verdict.asks_again()) {
        last_failure_ = attempt.verdict.reason;
    }
    queue_.wake_all();
    watch_.wake_all();
    co_return attempt;
}

Task<Attempt> Api::insist(const Call& call) {
    for (int retries = 0;; ++retries) {
        Attempt last = co_await attempt(call);
        if (!last.verdict.asks_again()) {
            co_return last;
        }
        co_await wait_to_retry(retry_delay(last.verdict, retries));
    }
}

Task<> Api::wait_to_retry(Milliseconds delay) {
    const auto until = Clock::now() + delay;
    do {
        pace_.keep_counting(Clock::now());
        co_await queue_.wait(std::min(until, pace_.deadline()));
        stop_if_down();
    } while (Clock::now() < until);
}

RunStopped Api::stop_run(std::string_view reason) {
    return halt_->stop(fmt::format("{}.", reason));
}

void Api::stop_if_down() {
    if (Clock::now() >= pace_.deadline()) {
        throw stop_run(fmt::format("no request to {} has succeeded for {:g} s. The last failure: {}",
                                   http::host_of(endpoint_.base),
                                   std::chrono::duration<double>(pace_.patience()).count(), last_failure_));
    }
}

Task<> Api::watch_for_silence() {
    while (pace_.has_flights()) {
        if (Clock::now() >= pace_.silence_deadline()) {
            throw stop_run(fmt::format(
                "{} takes requests, but has answered none in time. If it is only slow, raise patience_seconds under "
                "[claude] in config.toml",
                http::host_of(endpoint_.base)));
        }
        co_await watch_.wait(pace_.silence_deadline());
    }
    is_watched_ = false;
}

Milliseconds retry_delay(const Verdict& verdict, int retries_so_far) {
    return verdict.delay.value_or(http::backoff(retries_so_far, http::draw_chance()));
}

}  // namespace rolecall::claude
