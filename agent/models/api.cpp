#include "agent/models/api.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>

namespace rolecall::claude {

Api::Api(const Host& host, int concurrency, Timeouts timeouts, http::Client& client, Halt& halt)
    : host_(&host),
      timeout_(timeouts.reply),
      client_(&client),
      halt_(&halt),
      credentials_(host.credentials, client, halt),
      limiter_(concurrency, timeouts.outage),
      queue_(halt),
      watch_(halt) {}

Task<> Api::wait_for_turn() {
    for (auto now = Clock::now(); !limiter_.may_send(now); now = Clock::now()) {
        stop_if_down();
        const auto pause_ends = now < limiter_.paused_until() ? limiter_.paused_until() : Clock::time_point::max();
        co_await queue_.wait(std::min(pause_ends, limiter_.deadline()));
    }
}

http::Request Api::signed_request(const Call& call, const Credential& credential) const {
    http::Request request{call.method, call.url, host_->headers, call.body, timeout_};
    request.headers.insert(call.headers.begin(), call.headers.end());
    host_->sign(request, credential, std::chrono::system_clock::now());
    return request;
}

Task<Attempt> Api::attempt(const Call& call) {
    co_await wait_for_turn();
    if (credentials_.is_due()) {
        const std::optional<http::Failure> failure = co_await credentials_.renew();
        if (failure) {
            last_failure_ = failure->message;
            co_return Attempt{judge(*failure, call.is_expected, *host_, std::chrono::system_clock::now())};
        }
        co_await wait_for_turn();
    }
    const auto signer = credentials_.current();
    const http::Request request = signed_request(call, signer->credential);
    const auto executor = co_await boost::asio::this_coro::executor;
    const RequestInFlight pending{Clock::now(), call.time_allowed, call.may_compile_schema};
    limiter_.start(pending);
    if (!std::exchange(is_watched_, true)) {
        boost::asio::co_spawn(executor, watch_for_silence(), boost::asio::detached);
    }
    watch_.notify_all();
    http::Outcome outcome = co_await client_->send(request);
    const auto now = Clock::now();

    auto* response = std::get_if<http::Response>(&outcome);
    if (response != nullptr && (response->status >= 300 || !call.is_expected(response->body))) {
        response->body =
            without_header_credentials(without_credential(response->body, signer->credential), host_->headers);
    }
    Attempt attempt{.verdict = judge(outcome, call.is_expected, *host_, std::chrono::system_clock::now()),
                    .response = response != nullptr ? std::move(*response) : http::Response(),
                    .took = std::chrono::duration_cast<Milliseconds>(now - pending.sent)};
    if (attempt.verdict.action == Action::use) {
        signer->is_on_trial = false;
    } else if (attempt.verdict.blames_credential && credentials_.discard(*signer)) {
        attempt.verdict.action = Action::retry;
    }
    limiter_.finish(attempt.verdict, pending, now, http::draw_chance());
    if (attempt.verdict.asks_again()) {
        last_failure_ = attempt.verdict.reason;
    }
    queue_.notify_all();
    watch_.notify_all();
    co_return attempt;
}

Task<Attempt> Api::send_with_retries(const Call& call) {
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
        limiter_.keep_counting(Clock::now());
        co_await queue_.wait(std::min(until, limiter_.deadline()));
        stop_if_down();
    } while (Clock::now() < until);
}

RunStopped Api::stop_run(std::string_view reason) {
    return halt_->stop(fmt::format("{}.", reason));
}

void Api::stop_if_down() {
    if (Clock::now() >= limiter_.deadline()) {
        throw stop_run(fmt::format("no request to {} has succeeded for {:g} s. The last failure: {}",
                                   http::host_of(host_->base),
                                   std::chrono::duration<double>(limiter_.outage_timeout()).count(), last_failure_));
    }
}

Task<> Api::watch_for_silence() {
    while (limiter_.has_requests_in_flight()) {
        if (Clock::now() >= limiter_.silence_deadline()) {
            throw stop_run(fmt::format(
                "{} takes requests, but has answered none in time. If it is only slow, raise patience_seconds under "
                "[claude] in config.toml",
                http::host_of(host_->base)));
        }
        co_await watch_.wait(limiter_.silence_deadline());
    }
    is_watched_ = false;
}

Milliseconds retry_delay(const Verdict& verdict, int retries_so_far) {
    return verdict.delay.value_or(http::backoff(retries_so_far, http::draw_chance()));
}

}  // namespace rolecall::claude
