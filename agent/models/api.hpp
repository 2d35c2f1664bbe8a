// A host's API behind one limiter that every conversation shares.
#pragma once

#include <string>

#include "agent/models/rate_limiter.hpp"
#include "base/http/client.hpp"

namespace rolecall::claude {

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
    http::Headers headers{};  ///< Beside those of the host.
};

struct Attempt {
    Verdict verdict;
    http::Response response{};  ///< Its status is 0 where none came.
    Milliseconds took{};
};

/// Each coroutine throws RunStopped once the run has stopped, and stops it when the service stays down.
class Api {
public:
    Api(const Host& host, int concurrency, Timeouts timeouts, http::Client& client, Halt& halt);

    const Host& host() const { return *host_; }
    http::Url url_of(std::string_view target) const { return http::below(host_->base, target); }
    RateLimiter& limiter() { return limiter_; }

    /// Waits for a turn, and asks once.
    Task<Attempt> attempt(const Call& call);

    /// Asks until there is an answer other than "again".
    Task<Attempt> send_with_retries(const Call& call);

    Task<> wait_to_retry(Milliseconds delay);

    /// To throw, for a reason that no CV is to blame for.
    RunStopped stop_run(std::string_view reason);

private:
    Task<> wait_for_turn();
    http::Request signed_request(const Call& call, const Credential& credential) const;
    void stop_if_down();
    /// Runs while any request is in flight.
    Task<> watch_for_silence();

    const Host* host_;
    Milliseconds timeout_;
    http::Client* client_;
    Halt* halt_;
    CredentialCache credentials_;
    RateLimiter limiter_;
    ConditionVariable queue_;
    ConditionVariable watch_;
    std::string last_failure_;
    bool is_watched_ = false;
};

Milliseconds retry_delay(const Verdict& verdict, int retries_so_far);

}  // namespace rolecall::claude
