// Anthropic's API behind one limiter that every conversation shares.
#pragma once

#include <string>

#include "agent/models/rate_limiter.hpp"
#include "base/http/client.hpp"

namespace rolecall::claude {

struct Endpoint {
    http::Url base;
    http::Headers headers;
    std::string key;  ///< Empty where the environment has none.
};

/// From ANTHROPIC_BASE_URL, ANTHROPIC_API_KEY or else ANTHROPIC_AUTH_TOKEN, and ANTHROPIC_CUSTOM_HEADERS.
Endpoint endpoint_from_environment();

struct Timeouts {
    Milliseconds reply = std::chrono::minutes(10);
    Milliseconds outage = std::chrono::minutes(2);
};

struct Call {
    std::string_view method;
    http::Url url;
    BodyCheck is_expected;
    std::string_view body{};
    Milliseconds time_allowed = std::chrono::minutes(10);  ///< See `RequestInFlight`.
    bool may_compile_schema = false;
};

struct Attempt {
    Verdict verdict;
    http::Response response{};  ///< Its status is 0 where none came.
    Milliseconds took{};
};

/// Each coroutine throws RunStopped once the run has stopped, and stops it when the service stays down.
class Api {
public:
    Api(Endpoint endpoint, int concurrency, Timeouts timeouts, http::Client& client, Halt& halt);

    const Endpoint& endpoint() const { return endpoint_; }
    http::Url url_of(std::string_view target) const { return http::below(endpoint_.base, target); }
    RateLimiter& limiter() { return limiter_; }

    /// Waits for a turn, and asks once.
    Task<Attempt> attempt(const Call& call);

    /// Asks until there is an answer other than "again".
    Task<Attempt> send_with_retries(const Call& call);

    Task<> wait_to_retry(Milliseconds delay);

    /// To throw, for a reason that no CV is to blame for.
    RunStopped stop_run(std::string_view reason);

private:
    void stop_if_down();
    /// Runs while any request is in flight.
    Task<> watch_for_silence();

    Endpoint endpoint_;
    Milliseconds timeout_;
    http::Client* client_;
    Halt* halt_;
    RateLimiter limiter_;
    ConditionVariable queue_;
    ConditionVariable watch_;
    std::string last_failure_;
    bool is_watched_ = false;
};

Milliseconds retry_delay(const Verdict& verdict, int retries_so_far);

}  // namespace rolecall::claude
